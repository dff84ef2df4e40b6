// Nothing is lost: crashes, full disks, missing homes, damaged files and copies that run at once.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { until } from "../support/until.js";
import { DATA, PROGRAM, WIN, test } from "./rig.mjs";

const NO_PROCESS = 5_000_000; // more than any system counts to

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
    const { status, err } = home.run(`replay '${home.games()[0].path}'`);
    assert.deepEqual([status, err], [0, ""]);
  }
  const [{ id, path }] = home.games();
  writeFileSync(`${path}.${NO_PROCESS}-0.tmp`, "zedcade rec");
  home.run("cube --resume");
  assert.deepEqual(readdirSync(home.stored("games")), [`${id}.txt`]);
});

test("the XDG variables say where files go, unless they are relative", (home) => {
  home.env.XDG_DATA_HOME = join(home.path, "deep/data");
  home.run("cube", "A1\n");
  assert.ok(readdirSync(join(home.path, "deep/data/zedcade/games")).length === 1);
  home.env.XDG_DATA_HOME = "relative";
  home.run("cube", "A1\n");
  assert.ok(existsSync(home.games()[0].path));
});

test("a full disk gives one message, play goes on, and the old save survives", (home) => {
  home.run("tictactoe --level 1", "2\n");
  const [{ id, path }] = home.games();
  const before = read(path);
  const { status, out, err } = home.shell('ulimit -f 0; "$ZEDCADE" --resume', WIN.slice(2));
  assert.equal(status, 0);
  assert.match(out, /You win[^]*could not be saved/);
  assert.match(
    err,
    /^zedcade: Cannot save .*games\/\w+\.txt: File too large\. Play goes on[^\n]*\n$/,
  );
  assert.equal(read(path), before);
  assert.deepEqual(readdirSync(home.stored("")).sort(), [".lock", "games"]);
  assert.deepEqual(readdirSync(home.stored("games")), [`${id}.txt`]);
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
    // Games that are saved in the same millisecond are listed by their ids, which are drawn.
    await new Promise((resolve) => setTimeout(resolve, 3));
  }
  for (const player of players) await player.kill();
  assert.match(read(home.games()[0].path), /C9 B5 A8 /);
  assert.match(read(home.games()[1].path), /A1 B5 C2 /);
});

test("copies that race each other count every game", (home) => {
  writeFileSync(join(home.path, "games"), `${WIN}new\n`.repeat(10));
  const { err } = home.shell(
    'for i in 1 2 3 4; do "$ZEDCADE" tictactoe --level 1 <games >/dev/null & done; wait',
  );
  assert.equal(err, "");
  assert.match(home.run("tictactoe --level 1", "tally\n").out, /won 40, drawn 0 and lost 0/);
});

test("a disk that fills twice is told of twice, and nothing is lost", async (home) => {
  const player = home.start("tictactoe --level 1");
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${player.pid}`, `--fsize=${bytes}:`]);
  await player.until(/Your move/);
  for (const time of [1, 2]) {
    limit(0);
    player.send(`${WIN}new`);
    await player.until(/New game/);
    await until(() => player.errors().match(/Cannot save/g)?.length === time);
    assert.equal(home.games().length, time - 1);
    limit("unlimited");
    player.send(time === 1 ? "board" : "quit");
    await player.until(time === 1 ? /Top row/ : /Goodbye/);
  }
  assert.deepEqual(home.games().map(({ result }) => result), ["1-0", "1-0"]);
});

test("play goes on, with one message, while another program holds the lock", async (home) => {
  // That one is held up just after it has renamed its first save.
  const delay = ["-o", "/dev/null", "-e", "inject=/^rename:delay_exit=600s"];
  const options = { env: home.env, stdio: "ignore" };
  home.children.push(spawn("strace", [...delay, PROGRAM, "cube", "--text", "--first", "computer"], options));
  await until(() => home.games().length === 1);
  const { out, err } = home.run("tictactoe --level 1", WIN);
  assert.match(out, /You win/);
  assert.match(err, /^zedcade: Another program holds the lock[^\n]*\n$/);
  assert.equal(home.games()[0].result, "1-0");
});

test("a save is synced, renamed, and then its folder is synced", (home) => {
  const { err } = home.shell('strace -y -e trace=fsync,/^rename "$ZEDCADE" cube --first computer');
  assert.match(err, /fsync\(\d+<.*\.tmp>\).*\nrename.*\.tmp".*games\/\w+\.txt".*\nfsync\(\d+<.*\/games>\)/);
});

test("release 1's files are taken whole, wherever a kill falls", (home) => {
  const renames = "/^rename";
  for (let step = 1; ; step++) {
    home.env.XDG_DATA_HOME = join(home.path, String(step));
    cpSync(join(DATA, "release-1/stored"), join(home.env.XDG_DATA_HOME, "zedcade"), { recursive: true });
    const { status } = home.shell(
      `strace -o /dev/null -e trace=${renames} -e inject=${renames}:signal=KILL:when=${step} "$ZEDCADE" games`);
    assert.equal(home.games().length, 17);
    assert.match(home.run("tictactoe --level 1", "tally\n").out, /won 2, drawn 0 and lost 0/);
    if (status === 0) return assert.ok(step > 17);
  }
});

test("two programs that are killed at random keep all that they said they had played", async (home) => {
  const heard = new Map(); // by seed: every line of moves that was reported
  async function playAtRandom(chance) {
    const below = (limit) => (chance = (chance * 48271) % 2147483647) % limit;
    for (let run = 0; run < 12; run++) {
      const player = home.start(`cube --level 1 --seed ${1 + below(60000)}`);
      player.send(below(3) ? "resume" : "board");
      for (let turn = below(8); turn >= 0; turn--) {
        const path = join(home.path, `${player.pid}-${turn}`);
        player.send(`${"ABC"[below(3)]}${1 + below(9)}\n${below(9) ? "" : "resign\n"}save ${path}`);
        await player.until(/Saved/);
        const [, seed, moves] = read(path).match(/seed (\d+)\nmoves\n([^]*)end/);
        heard.set(seed, [...(heard.get(seed) ?? []), { moves, isOver: /^result/m.test(read(path)) }]);
      }
      player.send("A1\nB2\nC3");
      await player.kill();
    }
  }
  await Promise.all([playAtRandom(1), playAtRandom(2)]);

  const words = (text) => text.trim().split(/\s+/).join(" ");
  const stored = home.games().map(({ path }) => words(read(path)));
  for (const [seed, lines] of heard) {
    for (const { moves } of lines) {
      assert.ok(stored.some((text) => text.includes(words(`seed ${seed} moves ${moves}`))), moves);
    }
  }
  const ended = new Set(stored.filter((text) => text.includes(" result ")).map((text) => text.match(/seed \d+/)[0]));
  for (const [seed, lines] of heard) assert.ok(ended.has(`seed ${seed}`) || !lines.some((line) => line.isOver));
  const tally = home.run("cube --level 1", "tally\n").out.match(/won (\d+), drawn (\d+) and lost (\d+)/);
  assert.equal(tally.slice(1).reduce((sum, count) => sum + Number(count), 0), ended.size);
});
