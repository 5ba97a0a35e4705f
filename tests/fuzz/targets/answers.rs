//! Any text, judged as an answer. The puzzles are tiny, so that the fuzzer can hit on a route.

#![no_main]

const PUZZLES: [&str; 7] = [
    "* ***\n*   *\n*** *\n",
    "1 1 0\n0 1 1\n0 0 1\n",
    "#####\n#S.E#\n#####\n",
    "+--+--+\n|S    |\n+--+  +\n|G    |\n+--+--+\n",
    "11111\n1PCE1\n11111\n",
    "3 3\n1 3\n1\n1 2 5\n",
    "type octile\nheight 2\nwidth 3\nmap\n..@\n...\n",
];

libfuzzer_sys::fuzz_target!(|answer: &str| {
    for puzzle in PUZZLES {
        maze_lsp::fuzzing::answer(puzzle, answer);
    }
});
