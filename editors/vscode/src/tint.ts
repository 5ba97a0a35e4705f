/** What the server says of a cell. The numbers are those of `Tint` in src/report/tint.rs. */
export const Tint = {
  floor: 0,
  wall: 1,
  path: 2,
  reached: 3,
  breach: 4,
  entrance: 5,
  exit: 6,
  grey: 7,
} as const;
