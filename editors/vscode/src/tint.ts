/** What the server says of a cell. The numbers are those of `Tint` in src/model/tint.rs. */
export const Tint = {
  floor: 0,
  wall: 1,
  path: 2,
  reached: 3,
  breach: 4,
  entrance: 5,
  exit: 6,
  grey: 7,
  demolished: 8,
  unreachable: 9,
  trap: 21,
  /** These two are the preview's own, for a search that is being watched. */
  visited: 254,
  frontier: 255,
} as const;

/** The theme's colour for each tint of a level's tiles. A key and its door share one of the six pairs. */
export const TILE_COLOURS = new Map<number, string>(
  [
    "item",
    "portal",
    "costly",
    "pair1",
    "pair2",
    "pair3",
    "pair4",
    "pair5",
    "pair6",
    "oneWay",
    "ice",
  ].map((name, at) => [10 + at, `${name}Background`]),
);

/** The theme's colour behind the text, for each tint that has one. */
export const TEXT_COLOURS = new Map<number, string>([
  [Tint.wall, "wallBackground"],
  [Tint.path, "pathBackground"],
  [Tint.reached, "reachedBackground"],
  [Tint.breach, "breachBackground"],
  [Tint.demolished, "demolishedBackground"],
  [Tint.unreachable, "unreachableBackground"],
  [Tint.trap, "trapBackground"],
  [Tint.entrance, "endBackground"],
  [Tint.exit, "endBackground"],
  ...TILE_COLOURS,
]);

/** The runs of one tint, other than floor, in a text that has `0` plus its tint for each character. */
export function* runsIn(tints: string): Generator<[tint: number, from: number, to: number]> {
  for (const { 0: run, index } of tints.matchAll(/([^0])\1*/g)) {
    yield [run.charCodeAt(0) - "0".charCodeAt(0), index, index + run.length];
  }
}
