// Nothing is lost: crashes, full disks, missing homes, damaged files and copies that run at once.
import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { test } from "./rig.mjs";

const WIN = "2\n6\n3\n9\n"; // at tic-tac-toe, level 1

/** @param {string} path */
const read = (path) => readFileSync(path, "utf8");

test("a game is resumed after kill -9", async (home) => {
  for (const [game, move] of [
    ["sargon", "d4"],
    ["tictactoe", "1"],
    ["cube", "A1"],
  ]) {
    const player = home.start(game);
    player.send(move);
    await player.until(/(SARGON|computer) plays/);
    await player.kill();
    const history = new RegExp(`Played so far: ${move} and `);
    assert.match(home.run(`${game} --resume`, "history\n").out, history);
    const { out } = home.run(game, "resume\nhistory\n");
    assert.match(out, /type resume/);
    assert.match(out, history);
  }
});

test("a kill in the middle of saving leaves whole files", async (home) => {
  for (let round = 1; round <= 12; round++) {
    const player = home.start(round === 1 ? "cube" : "cube --resume");
    player.send(`${round === 1 ? "A1\n" : ""}${"C9\nundo\n".repeat(200)}`);
    for (let i = 0; i < round; i++) await player.until(/Undone|Cannot/);
    await player.kill();
    const { status, err } = home.run(`replay '${home.stored("cube.txt")}'`);
    assert.deepEqual([status, err], [0, ""]);
  }
  writeFileSync(home.stored("cube.txt.4242-0.tmp"), "zedcade rec");
  home.run("cube --resume");
  assert.deepEqual(readdirSync(home.stored("")).sort(), [".lock", "cube.txt"]);
});

test("the XDG variables say where files go, unless they are relative", (home) => {
  home.env.XDG_DATA_HOME = join(home.path, "deep/data");
  home.run("cube", "A1\n");
  assert.ok(existsSync(join(home.path, "deep/data/zedcade/cube.txt")));
  home.env.XDG_DATA_HOME = "relative";
  home.run("cube", "A1\n");
  assert.ok(existsSync(home.stored("cube.txt")));
});

test("a full disk gives one message, play goes on, and the old save survives", (home) => {
  home.run("tictactoe --level 1", "2\n");
  const before = read(home.stored("tictactoe.txt"));
  const { status, out, err } = home.shell('ulimit -f 0; "$ZEDCADE" --resume', WIN.slice(2));
  assert.equal(status, 0);
  assert.match(out, /You win/);
  assert.match(
    err,
    /^zedcade: Cannot save .*tictactoe.txt: File too large\. Play goes on[^\n]*\n$/,
  );
  assert.equal(read(home.stored("tictactoe.txt")), before);
  assert.deepEqual(readdirSync(home.stored("")).sort(), [".lock", "tictactoe.txt"]);
});

test("a home that is unset or takes no files gives one message, and play goes on", (home) => {
  writeFileSync(join(home.path, "file"), "");
  for (const [path, cause] of [
    [undefined, "HOME is not set"],
    [join(home.path, "file"), "Not a directory"],
  ]) {
    home.env.HOME = path;
    const { status, out, err } = home.run("tictactoe --level 1", WIN);
    assert.equal(status, 0);
    assert.match(out, /You win/);
    assert.match(err, new RegExp(`^zedcade: Cannot save [^\n]*${cause}[^\n]*\n$`));
  }
});

test("damaged and newer files are named and kept aside", (home) => {
  const settings = join(home.path, ".config/zedcade/settings.txt");
  mkdirSync(home.stored(""), { recursive: true });
  mkdirSync(join(settings, ".."), { recursive: true });
  const files = [
    [settings, "zedcade settings 9\n", "newer-1"],
    [home.stored("scores.txt"), "\0\0\0\0", "damaged-1"],
    [home.stored("tictactoe.txt"), "zedcade record 1\ngame tictactoe\nmoves\n1 5", "damaged-1"],
  ];
  for (const [path, text] of files) writeFileSync(path, text);
  const { out, err } = home.run("tictactoe --level 1", WIN);
  assert.match(out, /You win/);
  for (const [path, text, suffix] of files) {
    assert.ok(err.includes(path), err);
    assert.equal(read(`${path}.${suffix}`), text);
  }
  assert.equal(home.run("tictactoe").err, "");
});

test("two copies at once keep both their games", async (home) => {
  const players = [home.start("cube --level 3"), home.start("cube --level 3")];
  for (const [i, move] of ["A1", "C9", "C2", "A8"].entries()) {
    players[i % 2].send(move);
    await players[i % 2].until(/computer plays/);
  }
  for (const player of players) await player.kill();
  assert.match(read(home.stored("cube.txt")), /C9 B5 A8 /);
  assert.match(read(home.stored("cube-2.txt")), /A1 B5 C2 /);
});

test("copies that race each other count every game", (home) => {
  writeFileSync(join(home.path, "games"), `${WIN}new\n`.repeat(10));
  const { err } = home.shell(
    'for i in 1 2 3 4; do "$ZEDCADE" tictactoe --level 1 <games >/dev/null & done; wait',
  );
  assert.equal(err, "");
  assert.match(read(home.stored("scores.txt")), /tictactoe level 1 won 40 drawn 0 lost 0/);
});
