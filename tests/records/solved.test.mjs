// The cube and tic-tac-toe by text: two players, scan orders, puzzles, study, and `match`.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { lines, test } from "./rig.mjs";

/** @param {string} text */
const replies = (text) => [...text.matchAll(/The computer plays (\w+)/g)].map(([, cell]) => cell).join(" ");

test("two people play the cube, and either can take a move back or resign", (home) => {
  const { out } = home.run("cube --players 2", lines("a1; b5; a2; c1; undo; c9; a3; resign"));
  assert.match(out, /Player 2 plays C1\.\nYour move, Player 1\.\nUndone: C1\.\nYour move, Player 2\./);
  assert.match(out, /Player 1 plays A3, which makes 1 line: A1 A2 A3\. O has 1, X 0\./);
  assert.match(out, /Player 2 resigns\.\n1-0/);
  assert.match(home.run("cube", lines("a1")).out, /The computer plays B5/);
});

test("an order from a file is in the record, which then needs the file no more", (home) => {
  writeFileSync(join(home.path, "order.txt"), "# mine\nC1 B5 A9\n");
  assert.equal(replies(home.run("cube --level 2", lines("a1; a2")).out), "B5 A3");
  assert.equal(replies(home.run("cube --order reversed", lines("a1; a2")).out), "B5 B4");
  home.run("--order-file order.txt", lines("a1"));
  assert.equal(home.games()[0].players, "Player - Computer, level 2, own order");
  writeFileSync(join(home.path, "order.txt"), "");
  assert.match(home.run("cube --resume", lines("a2; why")).out, /It played A9\. Build\. A9 B5 C1 is the first line/);
});

test("a bad order is refused with its cause, and starts no game", (home) => {
  writeFileSync(join(home.path, "order.txt"), "A1 A2 A3\nA1 B2 C4\n");
  for (const [command, status, cause] of /** @type {const} */ ([
    ["cube --order-file order.txt", 1, /order\.txt: line 2: A1 B2 C4 is no line of the cube/],
    ["match cube 3 3:order.txt", 1, /order\.txt: line 2: /],
    ["cube --order-file none.txt", 1, /none\.txt: No such file/],
    ["cube --order own", 2, /--order-file/],
    ["cube --order sideways", 2, /centre-first/],
    ["tictactoe --order reversed", 2, /--order does not apply to tictactoe/],
    ["cube --puzzle 4", 2, /1 to 3/],
  ])) {
    const answer = home.run(command, lines("a1"));
    assert.equal(answer.status, status, command);
    assert.match(answer.err, cause);
  }
  assert.deepEqual(home.games(), []);
});

test("a puzzle's answer is the solver's, and the streak goes on from run to run", (home) => {
  for (const grade of [1, 2, 3]) {
    const { out } = home.run(`--puzzle ${grade} --seed 7`);
    const cells = [...out.matchAll(/^Level .: (.*)/gm)].map(([, floor]) => floor.replace(/[ ,.]/g, "").replace(/\d/g, "."));
    const [margin, best] = home.run("solve cube", `${cells.join("")} O\n`).out.trim().split("\t");
    assert.ok(Number(margin) > 0);
    assert.match(home.run("cube --resume", lines(`why; review; ${best}`)).out,
      new RegExp(`Solved: no other move keeps the win\\. Streak: ${grade}\\. Best: ${grade}\\.`));
  }
  const { out } = home.run("--puzzle 1 --seed 1", lines("analyse; b4"));
  assert.match(out, /A win by 1 line after B4\.\nA draw after A2, A4, A6, A8, B3, C8\.\nWith help, this puzzle ends your streak\./);
  assert.match(out, /Solved.*Streak: 0\. Best: 3\./);
});

test("a seed's puzzle is the same on every machine", (home) => {
  home.run("--puzzle 3 --seed 1");
  assert.match(readFileSync(home.games()[0].path, "utf8"), /\npuzzle 3\nanswer 16\nseed 1\nmoves\nA9 A3 C7 C1 A7 C3 B8 B2 B3 A1 B5 C2\n/);
});

test("why, analyse, review and retry tell of a game of tic-tac-toe", (home) => {
  const { out } = home.run("tictactoe", lines("why; 1; 2; why; analyse; 4; review; retry; retry 1 9; retry 1 5; retry 2; retry 1 7"));
  assert.match(out, new RegExp([
    "The computer has made no move here",
    "It played 3. Rule 4: block. .* the line 1, 2, 3",
    "A draw after 7.\nA loss after 4, 6, 8, 9.",
    "1 move gave something away.\n3. 4\\?\\?: .* Better: 7.",
    "Top row: X X O.\nMiddle row: 4 O 6.",
    "3. 9\\?\\?: Not yet",
    "Cannot play that: that cell is taken",
    "The errors are numbered 1 to 1",
    "3. 7: Yes.*\nThat was the last error",
  ].join("[^]*")));
  assert.deepEqual(home.games().map(({ result, moves }) => [result, moves]), [["0-1", 6]]);
});

test("Control-C cuts a long analysis short, and the game goes on", async (home) => {
  const player = home.start("cube --players 2");
  player.send("a2\nanalyse");
  await player.until(/Control-C gives what is known/);
  player.interrupt();
  await player.until(/\d+ of 26 cells are solved so far\.[^]*Your move/);
  player.send("b5");
  await player.until(/Player 2 plays B5/);
});

test("a match is fair to both sides, the same for one seed, and takes orders by name or file", (home) => {
  /** @param {string} words */
  const score = (words) => {
    const figures = /: won (\d+), drawn (\d+), lost (\d+); ([\d.]+)%; mean margin (\S+)\n$/.exec(home.run(`match cube ${words}`).out);
    return (figures ?? []).slice(1).map(Number);
  };
  assert.deepEqual(score("3 3:centre-first"), [0, 54, 46, 27, -1.27]);
  assert.deepEqual(score("3:centre-first 3"), [46, 54, 0, 73, 1.27]);
  assert.notDeepEqual(score("3 3:centre-first --seed 1"), score("3 3:centre-first"));
  assert.deepEqual(score("2 2:usual --pairs 7").slice(3), [50, 0]);
  writeFileSync(join(home.path, "order.txt"), "A1 A2 A3\n");
  assert.deepEqual(score("3:order.txt random"), score("3 random"));
  const [won, drawn, lost] = score("4 1 --pairs 1 --random 0");
  assert.deepEqual([won + drawn, lost], [2, 0]);
  assert.deepEqual(home.games(), []);
});

test("a wrong match is named", (home) => {
  for (const [words, cause] of Object.entries({
    "3": /two opponents/, "1 2 3": /two opponents/, "5 1": /not '5'/, "4:usual 1": /level 4 scans no lines/,
    "3:own 1": /not 'own'/, "3: 1": /not ''/, "1 2 --pairs 0": /--pairs/, "1 2 --random 27": /--random/,
  })) {
    const { status, err } = home.run(`match cube ${words}`);
    assert.equal(status, 2, words);
    assert.match(err, cause);
  }
});
