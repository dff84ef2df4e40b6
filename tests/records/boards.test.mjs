// `zedcade move` and `zedcade solve` against the reference answers, and on bad boards.
import assert from "node:assert/strict";

import { FULL_RUN } from "../support/full_run.js";
import { readTable } from "../support/tsv.js";
import { test } from "./rig.mjs";

const EMPTY_CUBE = ".".repeat(27);

/** @param {string[]} lines */
const joined = (lines) => lines.map((line) => `${line}\n`).join("");

test("move gives every row of the tic-tac-toe answers", (home) => {
  for (const level of ["1", "2"]) {
    const rows = readTable("tictactoe-moves.tsv").filter((row) => row.difficulty === level);
    const { status, out } = home.run(
      `move tictactoe --level ${level}`,
      joined(rows.map((row) => row.board)),
    );
    const cells = out.trimEnd().split("\n");
    assert.equal(status, 0);
    assert.equal(cells.length, 8815);
    rows.forEach((row, i) => assert.ok(row.cell.split(",").includes(cells[i]), row.board));
  }
});

test("the seed fixes the opening, and other seeds give others", (home) => {
  const open = (/** @type {number} */ seed) =>
    home.run(`move tictactoe --level 2 --seed ${seed}`, ".........\n").out;
  assert.equal(open(4294967295), open(4294967295));
  assert.ok(new Set([1, 2, 3, 4, 5, 6, 7, 8].map(open)).size > 2);
});

/** @param {number} least */
const cubesFilled = (least) =>
  readTable("cube-values.tsv").filter((row) => row.board.replace(/\./g, "").length >= least);

test("solve gives the cube's answers", (home) => {
  const rows = cubesFilled(FULL_RUN ? 0 : 8);
  const { status, out } = home.run(
    "solve cube",
    joined(rows.map((row) => `${row.board} ${row.to_move}`)),
  );
  assert.ok(rows.length > 1000);
  assert.equal(status, 0);
  assert.equal(out, joined(rows.map((row) => `${row.margin}\t${row.optimal}`)));
});

test("level 4 moves best in the cube", (home) => {
  const rows = cubesFilled(14).filter((row, i) => row.to_move === "X" && i % 5 === 0);
  const cells = home
    .run("move cube --level 4", joined(rows.map((row) => row.board)))
    .out.split("\n");
  assert.ok(rows.length > 20);
  rows.forEach((row, i) => assert.ok(row.optimal.split(",").includes(cells[i]), row.board));
});

test("a bad board is named by its line, and the others are answered", (home) => {
  const lines = [
    "X........",
    "X.......",
    "X..?.....",
    "XX.......",
    "OOOXX....",
    "XOXXOOOXX",
    "......... O",
    "",
    " x...o...x\r",
  ];
  assert.deepEqual(home.run("move tictactoe --level 2", joined(lines)), {
    status: 1,
    out: "5\n4\n",
    err: joined([
      "zedcade: line 2: a board has 9 cells, not 8",
      "zedcade: line 3: cell 4 is not X, O or a full stop",
      "zedcade: line 4: impossible board: O cannot be to move with 2 X and 0 O",
      "zedcade: line 5: the game is over: the board has three in a row",
      "zedcade: line 6: the board is full",
      "zedcade: line 7: 'O' follows the board",
    ]),
  });
  const cubes = [
    EMPTY_CUBE,
    `${EMPTY_CUBE} Z`,
    `X${EMPTY_CUBE.slice(1)} X`,
    `OO${EMPTY_CUBE.slice(2)} X`,
  ];
  const { status, out, err } = home.run("solve cube", joined(cubes));
  assert.deepEqual([status, out], [1, ""]);
  assert.match(
    err,
    /line 1: the side.*\n.*line 2: the side.*\n.*line 3: impossible.*\n.*line 4: imp/,
  );
});

test("each answer comes before the next board is sent", async (home) => {
  const mover = home.start("move cube --level 3");
  mover.send(EMPTY_CUBE);
  assert.equal(await mover.until(/\n/), "B5\n");
});
