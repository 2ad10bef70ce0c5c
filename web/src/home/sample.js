// A link to a wrong program, for a visitor who has none at hand. Line 14 never steps into the first column.

import code from "./wrong-maze.txt";

export const SAMPLE = { test: "maze", language: "python", code };
