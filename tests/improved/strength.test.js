// The commands that measure strength must count right, and must not let a fault pass.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { makeOpenings, readOpenings } from "../../bench/strength/openings.js";
import { endByAgreement } from "../../bench/strength/players.js";
import { IMPROVED, performance } from "../../bench/strength/results.js";

const ENGINE = ["--engine", process.argv[2]];
const folder = mkdtempSync(join(tmpdir(), "strength-test-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function command(name, ...words) {
  const path = fileURLToPath(new URL(`../../bench/strength/${name}.js`, import.meta.url));
  return spawnSync(path, words, { encoding: "utf8" });
}

function game(colour, result, ending) {
  const [white, black] = colour === "white" ? [IMPROVED, "Other"] : ["Other", IMPROVED];
  const tags = `[Event "?"]\n[White "${white}"]\n[Black "${black}"]\n[Result "${result}"]`;
  return `${tags}\n\n1. e4 {+0.20/9} e5\n{${ending}} ${result}\n\n`;
}

test("the parts of a match add up", () => {
  const mate = "Xboard adjudication: Checkmate";
  const first = game("white", "1-0", mate).repeat(40) + game("black", "1-0", mate).repeat(10);
  const second =
    game("black", "0-1", "Black mates").repeat(30) +
    game("white", "1/2-1/2", "Draw by repetition").repeat(20);
  const { status, stdout } = command("tally", file("1.pgn", first), file("2.pgn", second));
  assert.match(stdout, /against Other: \+70 =20 -10/);
  assert.match(stdout, /80\.0% of 100 games \(95% interval 71\.1% to 86\.7%\)/);
  assert.match(stdout, /in Elo: \+241 \(\+157 to \+325\)/);
  assert.equal(status, 0);
});

for (const [result, ending] of [
  ["0-1", "Black wins on time"],
  ["0-1", "polyglot: resign (illegal engine move by white: a1h8)"],
  ["0-1", "False draw claim: 'Draw by repetition'"],
  ["1/2-1/2", "Flag fell but opponent has no mating material"],
  ["*", "not saved by xboard."],
]) {
  test(`a fault is reported: ${ending}`, () => {
    const { status, stdout } = command("tally", file("fault.pgn", game("white", result, ending)));
    assert.ok(stdout.includes("by either side: 1") && stdout.includes(ending));
    assert.equal(status, 1);
  });
}

test("openings follow from the seed alone", async () => {
  const three = await makeOpenings(3, 1);
  assert.equal(new Set(three).size, 3);
  assert.deepEqual(await makeOpenings(2, 1), three.slice(0, 2));
  assert.notDeepEqual(await makeOpenings(1, 2), three.slice(0, 1));
});

test("openings are read from FEN and EPD lines", () => {
  const path = file("book", 'k7/8/8/8/8/8/8/KR6 w - - id "a";\r\n\r\nk7/8/8/8/8/8/8/KQ6 b - - 3 9');
  assert.deepEqual(readOpenings(path, 2, 1).sort(), [
    "k7/8/8/8/8/8/8/KQ6 b - - 3 9",
    "k7/8/8/8/8/8/8/KR6 w - - 0 1",
  ]);
  assert.throws(() => readOpenings(path, 3, 1), /has 2 positions/);
  assert.throws(() => readOpenings(file("bad", "\n1. e4"), 1, 1), /bad:2: not a FEN/);
});

test("a queen mates Stockfish, and a knight is seen not to", () => {
  const { status, stdout } = command("mate", "--pieces=Q,N", "--positions=1", ...ENGINE);
  assert.match(stdout, /KQK: 1 of 1 mated.*\nKNK: 0 of 1 mated/);
  assert.equal(status, 1);
});

test("solved positions are counted for each style", () => {
  const path = file("tests.epd", "6nr/5Ppk/7p/8/8/8/8/K7 w - - bm f8=N#;\n");
  const { stdout } = command("tactics", "--movetime=500", ...ENGINE, path);
  assert.equal(stdout, "1978: 0 of 1 solved\nimproved: 1 of 1 solved\n");
});

test("a ladder that is taken up again plays the same games", () => {
  const kept = join(folder, "ladder");
  const ladder = (...words) => command("ladder", ...words, ...ENGINE, "1200:600");
  const whole = ladder("--games=8");
  assert.match(whole.stdout, /^1200 against 600: \+[678] =\d -\d, /);
  ladder("--games=4", "--keep", kept);
  appendFileSync(join(kept, readdirSync(kept)[0]), '{"points":');
  assert.equal(ladder("--games=8", "--keep", kept).stdout, whole.stdout);
  assert.equal(ladder("--games=8", "--keep", kept).stdout, whole.stdout);
});

test("a game is adjudicated only when both players have long agreed", () => {
  assert.deepEqual(endByAgreement(Array(6).fill(-800)), [0, "adjudicated"]);
  assert.equal(endByAgreement([800, 300, 800, 800, 800, 800]), null);
  assert.equal(endByAgreement(Array(100).fill(0)), null);
  assert.deepEqual(endByAgreement(Array(120).fill(0)), [0.5, "adjudicated"]);
});

test("a score gives a rating", () => {
  assert.equal(performance(0.5, [1000, 1200]), 1100);
  assert.equal(performance(0.76, [1000]), 1200);
});

test("a review's marks are held to Stockfish's", () => {
  const path = file("fool.pgn", '[Event "?"]\n\n1. f3 e5 2. g4 Qh4# 0-1\n');
  const { status, stdout } = command("review", "--nodes=2000", ...ENGINE, path);
  assert.match(stdout, /1 games, 4 plies\n.*: 1 of 1 .*\n.*: 0 of 1 /);
  assert.equal(status, 0);
});

test("a wrong command line is refused", () => {
  for (const words of [["steps", "--games=6"], ["500:600"], ["level-7:600"]]) {
    assert.equal(command("ladder", ...words).status, 2);
  }
  for (const words of [[], ["1978", "--games=3"], ["1978", "--part=3/2"], ["1978", "--clock=5"]]) {
    assert.equal(command("match", ...words).status, 2);
  }
});

test("what wdl foretold is set beside what happened, each out of 1000", () => {
  const { status, stdout } = command("wdl", "1978", "--games", "2", ...ENGINE);
  const bands = [...stdout.matchAll(/^(?: +\d+){7}$/gm)];
  assert.ok(bands.length > 0);
  for (const [band] of bands) {
    const shares = band.trim().split(/ +/).slice(1).map(Number);
    assert.ok(Math.abs(shares.reduce((sum, share) => sum + share) - 2000) <= 3, band);
  }
  assert.match(stdout, /^best fit: margin \d+ to \d+, spread \d+ to \d+$/m);
  assert.equal(status, 0);
});
