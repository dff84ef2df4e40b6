// What a Unix user expects of a command: help, suggestions, exit statuses, limits and pipes.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { DATA, test } from "./rig.mjs";

test("help and version go to standard output", (home) => {
  assert.match(home.run("--version").out, /^zedcade \d+\.\d+\.\d+\n$/);
  const help = home.run("--help");
  assert.deepEqual([help.status, help.err], [0, ""]);
  assert.match(help.out, /^Usage: zedcade \[GAME\]/);
  assert.ok(help.out.split("\n").every((line) => line.length < 80));
  assert.equal(home.run("-h").out, help.out);
  assert.match(home.run("move --help").out, /^Usage: zedcade move tictactoe\|cube/);
});

test("the manual page and the documentation have every option", (home) => {
  const manual = home.run("--generate man").out.replace(/\\-/g, "-");
  const page = readFileSync(join(DATA, "../../docs/command-line.md"), "utf8");
  const options =
    ["", "replay", "games", "match"].map((command) => home.run(`${command} --help`).out).join().match(/--[a-z-]+/g) ?? [];
  assert.ok(options.length > 20);
  for (const option of options) {
    for (const text of [manual, page]) assert.ok(new RegExp(`${option}(?![a-z-])`).test(text), option);
  }
});

test("bash completes commands, options, values and files", (home) => {
  writeFileSync(join(home.path, "my game.pgn"), "");
  const complete = (/** @type {string} */ typed) =>
    home.shell(`eval "$("$ZEDCADE" --generate bash)"; COMP_WORDS=(zedcade ${typed})
      COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _zedcade; IFS=,; echo -n "\${COMPREPLY[*]}"`).out;
  assert.equal(complete("s"), "sargon,solve");
  assert.equal(complete("cube --te"), "--terminal,--text");
  assert.equal(complete("move ''"), "tictactoe,cube");
  assert.equal(complete("--first c"), "computer");
  assert.equal(complete("--style = i"), "improved");
  assert.equal(complete("replay my"), "my game.pgn");
  assert.equal(complete("games add my"), "my game.pgn");
});

test("a wrong command line has status 2 and says what would be right", (home) => {
  const cases = {
    sargn: "did you mean 'sargon'?",
    "tic-tac-toe": "did you mean 'tictactoe'?",
    repaly: "did you mean 'replay'?",
    chess: "GAME is sargon, tictactoe, cube or invaders",
    "cube --levle 2": "did you mean '--level'?",
    "cube -text": "did you mean '--text'?",
    "--full": "did you mean '--fullscreen'?",
    "cube --first compuetr": "did you mean 'computer'?",
    "cube --first=me": "--first takes human or computer, not 'me'",
    "move cub --level 1": "did you mean 'cube'?",
    "move cube": "move needs --level N",
    "move cube --level 1 --text": "move does not take --text",
    "move tictactoe --level 4": "tictactoe has levels 1 to 3, not 4",
    "cube --level 5": "cube has levels 1 to 4, not 5",
    "cube --level 2x": "whole number",
    "cube --seed -1": "whole number",
    "cube --level": "--level needs a value",
    "cube --mute=1": "--mute takes no value",
    "cube cube": "unexpected 'cube'",
    "cube --style improved": "--style does not apply to cube",
    "cube --window --text": "choose one of",
    "--game 2": "--game needs --load",
    "--screenshot x.png": "belongs to 'zedcade replay'",
    "invaders --text": "cannot be played by text",
    "cube --arcade": "--arcade does not apply to cube",
    [`--arcade --load '${DATA}/format-1/invaders.txt'`]: "--arcade cannot change a game that has begun",
    replay: "replay needs FILE",
  };
  for (const [commandLine, message] of Object.entries(cases)) {
    const { status, out, err } = home.run(commandLine);
    assert.deepEqual([status, out], [2, ""], commandLine);
    assert.ok(err.includes(message), `${commandLine}: ${err}`);
  }
});

test("bad input has status 1 and names its place", (home) => {
  writeFileSync(join(home.path, "bad.pgn"), "1. e4 e5\n2. Qh6 *\n");
  const cases = {
    "--load nowhere.txt": "nowhere.txt: No such file",
    "--load .": "Is a directory",
    "replay bad.pgn": "bad.pgn: line 2: move 2. Qh6",
    [`cube --load '${DATA}/format-1/sargon.pgn'`]: "holds a game of sargon, not of cube",
    "--fen '8/8/8/8/8/8/8/K7 w'": "--fen: ",
    "cube --resume": "there is no unfinished game of cube",
    "cube --window": "cannot open a window",
    invaders: "needs a window or a terminal",
  };
  for (const [commandLine, message] of Object.entries(cases)) {
    const { status, err } = home.run(commandLine);
    assert.equal(status, 1, commandLine);
    assert.ok(err.includes(message), `${commandLine}: ${err}`);
  }
});

test("endless input is refused, under a cap on memory", (home) => {
  const cases = {
    "--load /dev/zero": "larger than 16 MB",
    "replay - </dev/zero": "larger than 16 MB",
    "cube --text </dev/zero": "line 1: it is longer than 4096 bytes",
    "move cube --level 1 </dev/zero": "line 1: it is longer than 4096 bytes",
    "solve cube </dev/zero": "line 1: it is longer than 4096 bytes",
  };
  for (const [commandLine, message] of Object.entries(cases)) {
    const { status, err } = home.shell(`ulimit -v 200000; "$ZEDCADE" ${commandLine}`);
    assert.equal(status, 1, commandLine);
    assert.ok(err.includes(message), `${commandLine}: ${err}`);
  }
});

test("short of memory, it says so and ends", (home) => {
  const STEP = 2000;
  /** @param {number} kilobytes @param {string} commandLine */
  const capped = (kilobytes, commandLine, input = "") =>
    home.shell(`ulimit -v ${kilobytes}; "$ZEDCADE" ${commandLine}`, input);
  let cap = STEP;
  while (cap < 400000 && capped(cap, "--version").status !== 0) cap += STEP;

  let refusals = 0;
  for (let result; (result = capped((cap += STEP), "sargon --text", "e4\n")).status !== 0; ) {
    assert.deepEqual([result.status, result.err], [1, "zedcade: out of memory\n"]);
    assert.ok(++refusals < 100);
  }
  assert.ok(refusals > 0);
});

test("a closed pipe ends it quietly, and a failed write is reported", (home) => {
  for (const [line, command] of [
    ["X........", "move tictactoe --level 1"],
    ["board", "cube --text"],
  ]) {
    const { out, err } = home.shell(
      `yes ${line} 2>/dev/null | "$ZEDCADE" ${command} | head -1 >/dev/null; echo \${PIPESTATUS[1]}`,
    );
    assert.deepEqual([out, err], ["1\n", ""]);
  }
  for (const command of ["--help", "move tictactoe --level 1", "cube --text"]) {
    const { status, err } = home.shell(`"$ZEDCADE" ${command} >/dev/full`, "X........\n");
    assert.equal(status, 1);
    assert.match(err, /^zedcade: cannot write to standard output: No space left on device\n$/);
  }
});

test("replay writes a screenshot of every kind of record", (home) => {
  for (const name of ["sargon.pgn", "tictactoe.txt", "cube.txt", "invaders.txt"]) {
    const result = home.run(`replay '${DATA}/format-1/${name}' --screenshot out.png`);
    assert.deepEqual(result, { status: 0, out: "", err: "" });
    assert.equal(readFileSync(join(home.path, "out.png")).toString("latin1", 1, 4), "PNG");
  }
  const { status, err } = home.run(`replay '${DATA}/format-1/cube.txt' --screenshot no/out.png`);
  assert.equal(status, 1);
  assert.match(err, /no\/out.png: No such file/);
});

test("a dumb terminal gets text", async (home) => {
  home.env.TERM = "dumb";
  assert.ok(!(await home.startOnTerminal("cube").until(/Your move/)).includes("\x1b"));
});

test("a dead display falls back to the terminal", async (home) => {
  Object.assign(home.env, { TERM: "xterm", DISPLAY: ":dead", SDL_VIDEODRIVER: "x11" });
  const screen = await home.startOnTerminal("cube").until(/\[\?1049h/);
  assert.match(screen, /cannot open a window.*using the terminal/);
});
