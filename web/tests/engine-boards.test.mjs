// Painting, and one's own Sudoku, tiling and route.

import assert from "node:assert/strict";
import { test } from "node:test";

import { engine, native, page, problemNames, valueOf } from "./engine.mjs";

const SUDOKU = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const rectangle = (rows, columns) => `${".".repeat(columns)}\n`.repeat(rows);
const tiling = (task) => ({ pieces: "domino", repeat: true, flips: true, goal: "count", ...task });

test("painting a board with its own cells changes nothing, in every problem that has one", async () => {
  const without = [];
  for (const name of await problemNames()) {
    const input = await engine.generate(name, "random", 3);
    const board = valueOf(await engine.board(name, input, "en"));
    if (board) assert.equal(await engine.paint(name, input, board), input, name);
    else without.push(name);
  }
  // Their inputs are numbers and lists of places.
  assert.deepEqual(without.toSorted(), ["bishops-walls", "cabbages", "knight", "queens", "snake", "sudominoku"]);
});

test("a resized board gets its new sizes, and a new answer", async () => {
  const input = await engine.paint("tomato", "2 2\n1 0\n0 0\n", {
    layers: 1,
    rows: 2,
    columns: 3,
    cells: ["1", "-1", "0", "0", "0", "0"],
  });
  assert.equal(input, "3 2\n1 -1 0\n0 0 0\n");
  assert.equal(valueOf(await engine.solve("tomato", input, "en")).output, "4\n");
});

test("an unreadable input is pointed into", async () => {
  const input = "2 2\n1 0\n0 😀\n";
  const { error } = await engine.solve("tomato", input, "en");
  assert.equal(error.kind, "unreadable");
  assert.equal(error.place.line, 3);
  assert.equal(input.slice(error.place.from, error.place.to), "😀");
});

test("a Sudoku is solved as natively, also once it has been painted", async () => {
  const board = valueOf(await engine.ownBoard("sudoku", SUDOKU, "en"));
  assert.deepEqual(board.box, [3, 3]);
  for (const input of [SUDOKU, await engine.paintOwn("sudoku", board)]) {
    const { output, remark } = valueOf(await engine.sudoku(input, "en"));
    assert.equal(output.replace(/\s/g, ""), native(["sudoku", "solve"], SUDOKU).trim());
    assert.equal(remark, null);
  }
});

test("a Sudoku in the symbols 0-F is painted in them", async () => {
  const input = `0123456789ABCDEF${".".repeat(240)}`;
  const board = valueOf(await engine.ownBoard("sudoku", input, "en"));
  assert.equal(board.cells.join(""), input);
  assert.equal(board.palette.symbols.join(""), ".0123456789ABCDEF");
});

test("a Sudoku with a clash or with several solutions says so", async () => {
  assert.match(valueOf(await engine.sudoku(`55${SUDOKU.slice(2)}`, "en")).whyNone, /clash/);
  assert.match(valueOf(await engine.sudoku(`1${".".repeat(80)}`, "en")).remark, /more than one/);
});

test("tilings are counted, or their obstacle is named", async () => {
  const solve = async (task) => valueOf(await engine.tile(tiling(task), "en"));
  assert.equal((await solve({ region: rectangle(8, 8) })).output, "12988816\n");
  const pentominoes = { region: rectangle(3, 20), pieces: "pentominoes", repeat: false, goal: "count-unique" };
  assert.equal((await solve(pentominoes)).output, "2\n");
  assert.match((await solve({ region: "#...\n....\n....\n...#\n" })).whyNone, /chessboard/);
});

test("a route is found, for each way to move", async () => {
  const solve = async (board, moves) => valueOf(await engine.route({ board, moves, turns: true }, "en"));
  for (const [moves, output] of Object.entries({ rook: "4\n", king: "2\n", knight: "4\n" })) {
    assert.equal((await solve("S..\n...\n..G\n", moves)).output, output, moves);
  }
  assert.match((await solve("S#G\n", "rook")).whyNone, /cannot reach/);
});

test("a long search holds up no other call, and can be stopped", async () => {
  const endless = tiling({ region: rectangle(30, 30), pieces: "pentominoes" });
  const seen = await page.evaluate(async (task) => {
    const stop = new AbortController();
    const search = window.engine.tile(task, "en", stop.signal).catch((error) => error.name);
    const [during] = await window.engine.search("7576");
    stop.abort();
    return [during, await search, (await window.engine.search("7576"))[0]];
  }, endless);
  assert.deepEqual(seen, ["tomato", "AbortError", "tomato"]);
});
