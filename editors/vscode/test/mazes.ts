export const lines = (...rows) => rows.map((row) => `${row}\n`).join("");

export const SMALL = lines("*** *****", "*     * *", "* ***** *", "*       *", "***** ***");
export const SMALL_SOLVED = lines("***+*****", "*+++  * *", "*+***** *", "*+++++  *", "*****+***");
export const SMALL_BLOCKED = lines("*** *****", "*     * *", "******* *", "*       *", "***** ***");
export const DEMOLITION = lines("3 5", "3 5", "3", "1 3 7", "2 3 4", "3 3 -1");
/** It has a route whether 0 or 1 is the wall. */
export const POLARITY = lines("S00E", "1001", "1111");
/** Nothing says where its ends are. The two corners on the left are 6 steps apart. */
export const WITHOUT_ENDS = lines("....#", "##.##", "....#", "#####");
