// Whole games by text, through the real program.
import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DATA, lines, test } from "./rig.mjs";

test("tic-tac-toe is won at level 1, in words alone", (home) => {
  assert.deepEqual(
    home.run("tictactoe --level 1 --first human", lines("2; 6; 3; board; 9; tally")),
    {
      status: 0,
      err: "",
      out: `Tic-tac-toe, level 1. You are X.
A move is a cell, 1 to 9 in reading order: 5 is the centre.
Type help for the commands.
Your move.
You play 2.
The computer plays 5.
Your move.
You play 6.
The computer plays 7.
Your move.
You play 3.
The computer plays 1.
Your move.
Top row: O X X.
Middle row: 4 O X.
Bottom row: O 8 9.
Your move.
You play 9. Three in a row: 3, 6, 9.
You win.
The game is over. Type new, undo, save FILE or quit.
Against this opponent you have won 1, drawn 0 and lost 0.
The game is over. Type new, undo, save FILE or quit.
`,
    },
  );
});

test("a match goes on to the next point", (home) => {
  const { out } = home.run("tictactoe --players 2 --points 2", lines("1;4;2;5;3; 4;1;5;2;9;3"));
  assert.match(
    out,
    /Points: Player 1 1, Player 2 0, with 0 draws. The board is cleared.\nYour move, Player 2/,
  );
  assert.match(out, /Player 1 wins. Points: Player 1 2/);
});

test("the cube's test game is won 7 to 3", (home) => {
  const { out } = home.run(
    "cube --text --level 3",
    lines("B5;C9;A9;A7;C3;C7;C8;B9;b1;C6;C5;B2;C4;B4"),
  );
  assert.match(out, /You play C8, which makes 1 line: C7 C8 C9\. You have \d, the computer \d\./);
  assert.match(out, /The cube is full. You win, 7 lines to 3\./);
});

test("chess takes every way of writing a move, and ends in words", (home) => {
  for (const move of ["e4", "e2e4", "e2-e4", " E2-E4\r"]) {
    assert.match(
      home.run("sargon", lines(move)).out,
      /You play e4: .*\nSARGON plays e5: pawn from e7 to e5\./,
    );
  }
  const mate = "--fen '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 9'";
  assert.match(home.run(mate, lines("Ra8")).out, /Checkmate. You win\./);
  for (const style of ["1978", "improved"]) {
    assert.match(
      home.run(`${mate} --first computer --style ${style}`).out,
      /Checkmate. SARGON wins\./,
    );
  }
  assert.match(
    home.run("--fen '7k/8/6K1/8/8/8/8/5Q2 w'", lines("Qf7")).out,
    /Stalemate. It is a draw\./,
  );
});

test("the computer goes first when told to", (home) => {
  for (const game of ["sargon", "tictactoe", "cube"]) {
    assert.match(
      home.run(`${game} --first computer`).out,
      /(SARGON|computer) plays .*\nYour move.\n$/,
    );
  }
});

test("a bad move says why and asks again", (home) => {
  const cases = [
    ["tictactoe", "5;5", "Cannot play 5: that cell is taken."],
    ["tictactoe", "10", "from 1 to 9."],
    ["cube", "D1", "such as B5."],
    ["cube", "\x1b[2J", "Cannot play ?[2J: "],
    ["cube", "undo", "There is nothing to undo."],
    ["cube", "save", "Name a file too"],
    ["cube", "save no/such/folder", "Cannot save no/such/folder: No such file"],
    ["cube", "save /dev/full", "No space left on device."],
    ["sargon", "e2e5", "Cannot play e2e5: "],
  ];
  for (const [game, typed, message] of cases) {
    const { status, out } = home.run(game, lines(typed));
    assert.equal(status, 0);
    assert.ok(out.includes(message) && out.endsWith("\nYour move.\n"), out);
  }
});

test("undo, redo, moves, hint and help work in every game", (home) => {
  for (const [game, move, count] of [
    ["sargon", "d4", 20],
    ["tictactoe", "1", 9],
    ["cube", "A1", 27],
  ]) {
    const { out } = home.run(
      `${game} --seed 3`,
      lines(`${move}; UNDO; moves; redo; hint; help; quit; 5`),
    );
    const warning = game === "sargon" ? "With help, this game is no longer rated.\n" : "";
    assert.match(
      out,
      new RegExp(`Undone: ${move} and \\w+\\.\n${warning}Your move.\n${count} legal moves: `),
    );
    assert.match(out, /Played again: /);
    assert.match(out, /^save FILE: /m);
    assert.ok(out.endsWith("Goodbye.\n"));
    const hint = out.match(/Hint: try (\S+)\./)?.[1];
    assert.doesNotMatch(home.run(`${game} --seed 3`, lines(`${move}; ${hint}`)).out, /Cannot/);
  }
});

test("a saved game goes on as if it had never stopped, even from Notepad", (home) => {
  const ending = (/** @type {string} */ out) => out.slice(out.lastIndexOf("You play"));
  for (const [game, first, next] of [
    ["sargon", "d4; Nc3", "a3"],
    ["tictactoe", "1", "9"],
    ["cube", "A1; C9", "A2"],
  ]) {
    const whole = home.run(
      `${game} --level 1 --seed 8`,
      lines(`${first}; save "~/my game"; ${next}; board`),
    );
    const path = join(home.path, "my game");
    writeFileSync(path, `\ufeff${readFileSync(path, "utf8").replace(/\n/g, "\r\n")}`, "utf16le");
    assert.equal(
      ending(home.run("--load 'my game'", lines(`${next}; board`)).out),
      ending(whole.out),
    );
    rmSync(path);
  }
});

test("another program reads the PGN that is saved", (home) => {
  home.run(`--load '${DATA}/format-1/sargon.pgn'`, lines("save out.pgn"));
  const { out, err } = home.shell("PATH=$PATH:/usr/games pgn-extract -s -C out.pgn");
  assert.equal(err, "");
  assert.match(out, /1\. Rb7 Kg8 2\. /);
});

test("--game picks one of several", (home) => {
  writeFileSync(
    join(home.path, "two.pgn"),
    '[Event "a"]\n\n1. e4 *\n\n[Event "b"]\n\n1. d4 Nf6 2. c4 *\n',
  );
  assert.match(
    home.run("--load two.pgn --game 2", lines("history")).out,
    /You are Black[^]*d4, Nf6 and c4\./,
  );
});

test("with no game named it asks, and the end of input is no error", (home) => {
  assert.match(
    home.run("--text", lines("invaders; cube")).out,
    /needs a window[^]*crosses, level 2/,
  );
  const { status, out } = home.run("");
  assert.equal(status, 0);
  assert.match(out, /^Which game\?/);
});

test("a replay by text tells every move, or the score", (home) => {
  assert.match(
    home.run(`replay '${DATA}/format-1/cube.txt'`).out,
    /You play B5[^]*7 lines to 3\.\n$/,
  );
  assert.match(home.run(`replay '${DATA}/format-1/invaders.txt' --text`).out, /Score 50, /);
  assert.match(
    home.run("replay -", "1. f3 e5 2. g4 Qh4#").out,
    /White plays f3[^]*Black wins\.\n$/,
  );
});

test("Control-C makes a deep search move now", async (home) => {
  const player = home.start(
    "--fen 'r3k3/pppq4/2n5/8/8/5N2/4QPPP/4K2R b' --first computer --level 20",
  );
  await player.until(/Control-C makes it move now/);
  player.interrupt();
  await player.until(/SARGON plays .*\nYour move/);
});

test("save replaces an earlier save, and nothing else", (home) => {
  const others = { letter: "Dear Kathe,", "one.pgn": "1. e4 *", "new.txt": "zedcade record 3" };
  for (const [name, text] of Object.entries(others)) {
    writeFileSync(join(home.path, name), text);
    assert.match(home.run("sargon", lines(`save ${name}`)).out, /Choose another name/);
    assert.equal(readFileSync(join(home.path, name), "utf8"), text);
  }
  for (const game of ["sargon", "sargon", "cube", "cube"]) {
    assert.match(home.run(game, lines("save mine")).out, /Saved mine\./);
  }
});

test("nor does it replace another game, or notes that were added to this one", (home) => {
  home.run("sargon", lines("e4; save g.pgn"));
  const notes = home.shell('"${ZEDCADE%/*}/sargon" analyse g.pgn --depth 1 | tee notes.pgn').out;
  assert.match(home.run("sargon", lines("d4; save g.pgn")).out, /Choose another name/);
  const { out } = home.run("--load g.pgn", lines("Nf3; save notes.pgn; save g.pgn; undo; save g.pgn"));
  assert.match(out, /Cannot save notes.pgn[^]*Saved g.pgn[^]*Saved g.pgn/);
  assert.equal(readFileSync(join(home.path, "notes.pgn"), "utf8"), notes);
});

test("resigning is a loss, which undo takes back", (home) => {
  const { out } = home.run("sargon", lines("e4; resign; results; pgn; undo; tally"));
  assert.match(out, /0-1: a win by resignation for SARGON[^]*lost 1\.[^]*1\. e4 e5 0-1[^]*lost 0\./);
  assert.match(home.run("tictactoe --players 2", lines("5; resign")).out, /1-0: .* for Player 1\./);
});

test("stored games are listed, resumed, told, removed and restored", (home) => {
  home.run("cube", lines("A1; resign; new; C9"));
  const [unfinished, finished] = home.games().map(({ id }) => id);
  const { out } = home.run("sargon", lines(`games lost; replay ${finished}; remove ${finished}; games;
    restore ${finished}; resume ${unfinished}; history; resume zzzzzzzz`.replace("\n", "")));
  assert.match(out, new RegExp(`${finished}: 3D [^\n]*resignation[^\n]*\nYour move[^]*You play A1`));
  assert.match(out, new RegExp(`${unfinished}: [^\n]*Unfinished.\nYour move.\nIt is back[^]*so far: C9`));
  assert.match(out, /No game has the id zzzzzzzz/);
});

test("a file of many games is listed, and one of them is told with its notes", (home) => {
  writeFileSync(join(home.path, "two.pgn"),
    '[White "Ada"]\n\n1. e4 *\n\n[White "Bea"]\n[Termination "Time forfeit"]\n\n1. d4 {Solid.} 1-0\n');
  for (const [options, typed] of [["--load two.pgn", "pick 2"], ["cube", "open two.pgn; pick 2"]]) {
    const { out } = home.run(options, lines(typed));
    assert.match(out, /holds 2 games\.\n1: SARGON, Ada[^]*White plays d4.*\nSolid\.\n[^]*on time for Bea/);
  }
  assert.deepEqual(home.games(), []);
});

test("resume finds the earlier game after the computer has opened a new one", (home) => {
  home.run("cube", lines("C9"));
  assert.match(home.run("cube --first computer", lines("resume; history")).out, /so far: C9 and/);
});

test("q leaves at the first question, and games all lists every game", (home) => {
  assert.equal(home.run("--text", lines("q; cube")).out.match(/Which game/g)?.length, 1);
  home.run("cube", lines("a1"));
  const [{ id }] = home.games();
  for (const word of ["all", "any"]) assert.match(home.run("cube", lines(`games ${word}`)).out, new RegExp(`^${id}: `, "m"));
});

test("in a game for two, the tally says whose it is", (home) => {
  assert.match(home.run("sargon --players 2 --level 2", lines("tally")).out, /^[^\n]*evel 2: you have won 0,/m);
});

test("going to another kind of game keeps the time that was spent", async (home) => {
  home.run("cube", lines("a1"));
  const [{ id }] = home.games();
  const chess = home.start("sargon --level 1 --clock 5+0");
  chess.send("e4\na3\nboard");
  await chess.until(/a3[^]*Your move[^]*Your move/);
  await new Promise((resolve) => setTimeout(resolve, 300));
  chess.send(`resume ${id}`);
  await chess.until(/noughts/i);
  const stored = readFileSync(home.games("sargon")[0].path, "utf8");
  assert.ok(Number(/ZedcadeSpent "(\d+)"/.exec(stored)?.[1]) >= 200, stored);
});
