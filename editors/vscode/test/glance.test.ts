import assert from "node:assert/strict";
import { describe, it } from "node:test";

import { mayBeMaze, mayHoldMaze } from "../src/glance";
import { DEMOLITION, SMALL, lines } from "./mazes";

describe("the cheap look at a text", () => {
  it("lets each kind of maze through", () => {
    const lattice = lines("+--+--+", "|S    |", "+--+  +", "|G    |", "+--+--+");
    const hex = lines("9515391539551795", "EBABAE812853C141", "96A8416A84545412");
    for (const text of [
      SMALL,
      `A title\r\n${SMALL.replaceAll("\n", "\r\n")}`,
      DEMOLITION,
      lattice,
      hex,
      SMALL.replaceAll("\n", "\n\n"),
      lines("   ###", "  ##S###", "###...E#####", "############"),
    ]) {
      assert.ok(mayBeMaze(text), text);
    }
  });

  it("finds a maze in each form of code, and none in other code", () => {
    for (const text of [
      'm = ["#####", "#S.E#", "#####"]',
      "int m[3][3] = {{1, 0, 1},\n{1, 0, 0},\n{1, 1, 1}};",
      JSON.stringify(
        [
          [1, 0, 1],
          [1, 0, 0],
          [1, 1, 1],
        ],
        null,
        2,
      ),
      '"#####\\n#S.E#\\n#####"',
      '["\\u2588\\u2588\\u2588", "S.E", "\\u2588.\\u2588", "\\u2588.\\u2588", "\\u2588\\u2588\\u2588"]',
      `# Notes\n\n\`\`\`\n${SMALL}\`\`\`\n`,
      "// maze: wall=w",
      'level = [\n  "wwww",\n  "wsew",\n  "wwww"]',
      "boolean[][] maze = {\n{true, false, true},",
      "int map[] = {1, 1, 1, 1, 0, 0, 1, 0, 1};",
    ]) {
      assert.ok(mayHoldMaze(text), text);
    }
    assert.ok(
      !mayHoldMaze(
        lines(
          "/**",
          " * Adds.",
          " */",
          "f(() => {",
          "  g([[0, 1], [1, 0], [0, -1]]);",
          "});",
          "});",
          "});",
        ),
      ),
    );
  });

  it("stops prose and logs", () => {
    const log = lines(
      ...[1, 2, 3, 4].map((second) => `2024-01-01 10:00:0${second} INFO request served`),
    );
    for (const text of ["", lines("Notes", "=====", "buy milk", "call the bank"), log]) {
      assert.ok(!mayBeMaze(text), text);
    }
  });
});
