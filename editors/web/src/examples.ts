// The files of the project's `examples` folder that the page offers. The build copies them.

export interface Example {
  title: string;
  file: string;
  dialect: string;
}

export const EXAMPLES: [Example, ...Example[]] = [
  { title: "Labyrinth", file: "labyrinth.maze", dialect: "labyrinth" },
  { title: "Game level", file: "level.maze", dialect: "grid" },
  { title: "Keys and doors", file: "keys.maze", dialect: "keys" },
  { title: "One-way tiles", file: "one-way.maze", dialect: "grid" },
  { title: "Ice", file: "ice.maze", dialect: "grid" },
  { title: "Spent keys", file: "spent-keys.maze", dialect: "grid" },
  { title: "Grid", file: "grid.maze", dialect: "grid" },
  { title: "Micromouse lattice", file: "lattice.maze", dialect: "lattice" },
  { title: "Underscore art", file: "underscore.maze", dialect: "underscore" },
  { title: "0/1 matrix", file: "matrix.maze", dialect: "matrix" },
  { title: "Hex walls", file: "hex.maze", dialect: "hex" },
  { title: "so_long map", file: "so-long.ber", dialect: "so-long" },
  { title: "Moving AI map", file: "moving-ai.maze", dialect: "moving-ai" },
  { title: "Demolition", file: "demolition.in", dialect: "demolition" },
];
