// The chess partner by text: its flags and commands, and Why held to `sargon explain`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { readTable } from "../support/tsv.js";
import { lines, test } from "./rig.mjs";

/** @param {string[]} words */
const sargon = (...words) => execFileSync(process.env.SARGON ?? "", words, { encoding: "utf8", stdio: "pipe" });

test("a rated opponent plays alike for one seed, and not for all", (home) => {
  /** @param {number} seed */
  const replies = (seed) => home.run(`--elo 1500 --seed ${seed}`, lines("e4; a3; h3")).out.match(/SARGON plays \S+/g)?.join();
  assert.equal(replies(1), replies(1));
  assert.ok(new Set([1, 2, 3, 4, 5, 6].map(replies)).size > 2);
  assert.match(home.run("sargon --elo 2500").out, /^SARGON, full strength\./);
});

test("wrong flags are named, and --players alone still means tic-tac-toe", (home) => {
  for (const clock of ["5x", "0+3", "5+", "181", "5+181", "+3", "''"]) {
    const { status, err } = home.run(`--clock ${clock}`);
    assert.deepEqual([status, /--clock is 1 to 180 minutes/.test(err)], [2, true]);
  }
  assert.match(home.run("cube --elo 800").err, /--elo does not apply to cube/);
  assert.match(home.run("--players 2").out, /^Tic-tac-toe/);
  home.run("--clock 5", lines("e4"));
  assert.match(home.run("--resume sargon --clock 9").err, /--clock cannot change a game that has begun/);
});

test("only a game without help is rated", (home) => {
  assert.match(home.run("sargon", lines("rating")).out, /without undo or hints will give you a rating/);
  for (const help of ["hint", "undo; e4", "why", "analyse", "review"]) home.run("--elo 600", lines(`e4; ${help}; resign`));
  assert.match(home.run("--elo 600", lines("e4; resign; review; rating")).out,
    /Your rating is 400 for now, after 1 game\. Try 600 next\.\nIt has been 600, 400\./);
  assert.equal(home.games("--result lost").length, 6);
});

test("two people agree a draw, but an offer lapses with a move", (home) => {
  const { out } = home.run("sargon --players 2", lines("e4; draw; e5; draw; draw"));
  assert.match(out, /Black offers a draw.*Black plays e5.*White offers a draw.*The draw is accepted\.\n1\/2-1\/2: a draw by agreement/s);
  assert.deepEqual(home.games().map(({ players, result }) => [players, result]), [["White - Black", "1/2-1/2"]]);
});

test("a clock runs while the player thinks, stands between runs, and its flag falls", async (home) => {
  home.run("--elo 600 --clock 1+0", lines("e4"));
  const [{ path }] = home.games();
  const stored = readFileSync(path, "utf8").replace(/\[ZedcadeSpent.*\n/, "");
  writeFileSync(path, stored.replace("[ZedcadeSeed", '[ZedcadeSpent "59700"]\n[ZedcadeSeed'));
  const chat = home.start("sargon --resume");
  await chat.until(/You have 0:00\.\d, and your opponent (1:00|0:5\d)\. Your move\./);
  await sleep(400);
  chat.send("d4");
  assert.doesNotMatch(await chat.until(/0-1: a win on time for SARGON, rated 600/), /You play/);
  assert.match(readFileSync(path, "utf8"), /\[Termination "time forfeit"\]/);
});

test("an opening is named, or chosen by a part of its name", (home) => {
  const { out } = home.run("sargon --level 1", lines("opening; opening gambit; opening zzz; opening najdorf; opening; undo"));
  assert.match(out, /no opening with a name.*Say which: .*King's Gambit.*No opening has that/s);
  assert.match(out, /New game: Sicilian Defence: Najdorf Variation\..*Move 6, White to play.*nothing to undo/s);
});

test("a review has the marks of `sargon review`, is stored, and its errors can be retried", (home) => {
  const file = join(home.path, "game.pgn");
  writeFileSync(file, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0\n");
  const { out } = home.run("--load game.pgn", lines("review; retry 5"));
  assert.match(out, /3\.\.\. Nf6\?\?: A blunder: .* This allows Qxf7#, which is mate\.\nBetter: 3\.\.\. /);
  const accuracies = (/** @type {string} */ text) => text.replace(/\s+/g, " ").match(/accuracy \d+%/g);
  assert.deepEqual(accuracies(out), accuracies(sargon("review", file)));
  const [{ id, path }] = home.games();
  assert.match(readFileSync(path, "utf8"), /ZedcadeStudy001 ".*;g8f6:#-1\//);
  assert.match(home.run("sargon", lines(`review ${id}; review nonsense`)).out, /Nf6\?\?.*There is no game of chess with that id/s);
  assert.match(out, /The errors are numbered 1 to \d/);
});

test("a retry is judged", (home) => {
  const { out } = home.run("sargon --players 2", lines("e4; e5; Bc4; Nc6; d3; Nf6; Nf3; Bc5; O-O; d6; Qe2; O-O; Bxf7; retry; retry 1 Nxe5; retry 1 c3; retry 1 Kxe8"));
  assert.match(out, /Move 7, White to play\.\nFind a better move for White\. The game had 7\. Bxf7\+\?\?/);
  assert.match(out, /7\. Nxe5\?\?: Not yet\..*7\. c3: Yes, .*Cannot play Kxe8/s);
});

test("analysis gives three different lines, also after further moves", (home) => {
  const { out } = home.run("sargon --players 2", lines("f3; e5; analyse g4; analyse g5"));
  const firstMoves = [...out.matchAll(/^\S+: 2\.\.\. (\S+)/gm)].map(([, move]) => move);
  assert.deepEqual([firstMoves[0], new Set(firstMoves).size], ["Qh4#.", 3]);
  assert.match(out, /Cannot play g5/);
});

test("why has the figures, pins, exchanges and moves of `sargon explain`", (home) => {
  const fens = readTable("sargon/bench.tsv").map((row) => row.fen);
  assert.ok(fens.length >= 20);
  fens.forEach((fen, index) => {
    const level = 1 + (index % 4);
    const why = home.run(`--fen '${fen}' --level ${level}`, lines("why now")).out;
    const explain = sargon("explain", "--depth", String(level), fen);
    /** @param {string} text @param {RegExp} pattern */
    const all = (text, pattern) => [...text.matchAll(pattern)].map(([, ...parts]) => parts.map((part) => part ?? ""));

    const moves = all(explain, /^ +\d+ {2}(\S+) +(\S+) +(\d+) +\S+ +\S+ +\S+(?: {2}(.*))?$/gm);
    assert.ok(moves.length > 0);
    assert.deepEqual(all(why, /^(\S+): \+?(\S+) \((\d+)\)(?: (.*))?\.$/gm), moves);
    assert.deepEqual(all(why, /^(MTRL|BRDC|PTS\w+) (\S+): (.*)$/gm), all(explain, /^ {2}(MTRL|BRDC|PTS\w+) +(\S+) {2}(.*)$/gm));
    for (const pattern of [/(\w+'s \w+ \w\d is pinned.*?\.)/g, /(\w+'s \w+ \w\d: the exchange.*?[a-z]\.)/g, /((?:attack|defend)ers: [^.;\n]*)/g]) {
      assert.deepEqual(all(why, pattern), all(explain, pattern));
    }

    const leads = ["White", "Black"].map((side) => all(why.split(`${side} leads in attacks on`)[1].split("\n")[0], / by (\d+)/g)
      .reduce((sum, [lead]) => sum + Number(lead), 0));
    const [[development]] = all(why, /development adds (-?\d+)/g);
    assert.equal(leads[0] - leads[1] + Number(development), Number(all(explain, /BRDC +(-?\d+)/g)[0][0]), fen);
  });
});

test("a clock that runs out in a stale copy loses nothing", async (home) => {
  home.run("--elo 600 --clock 1+0", lines("e4"));
  const [{ path }] = home.games();
  const stored = readFileSync(path, "utf8").replace(/\[ZedcadeSpent.*\n/, "");
  writeFileSync(path, stored.replace("[ZedcadeSeed", '[ZedcadeSpent "59700"]\n[ZedcadeSeed'));
  const stale = home.start("sargon --resume");
  await stale.until(/You have 0:00\.\d/);
  writeFileSync(path, stored);
  home.run("sargon --resume", lines("h3"));
  await sleep(400);
  stale.send("a3");
  assert.doesNotMatch(await stale.until(/gone on elsewhere.*Move 3, White to play.*Your move/s), /on time|You play/);
  assert.deepEqual(home.games().map(({ result }) => result), ["*"]);
});

test("the game that was last told or reviewed is the one to retry, until the next move", (home) => {
  writeFileSync(join(home.path, "game.pgn"), "1. f3 e5 2. g4 Qh4# 0-1\n");
  const { out } = home.run("sargon --players 2", lines("open game.pgn; review; retry; analyse; e4; review; resign"));
  assert.match(out, /2\. g4\?\?.*Find a better move for White.*Checkmate\..*White plays e4.*accuracy.*Black resigns\./s);
  assert.doesNotMatch(out.split("White plays e4")[1], /g4/);
  const { id } = home.games().find(({ result }) => result === "0-1");
  assert.match(home.run("sargon", lines(`review ${id}; retry`)).out, /Find a better move for White/);
});

test("an opening is found by its family, and without apostrophes", (home) => {
  const { out } = home.run("sargon --level 1", lines("opening french; opening kings indian"));
  assert.match(out, /New game: French Defence\..*Say which: King's Indian Defence;/s);
});

test("a dead ending is drawn when asked", (home) => {
  const { out } = home.run("--elo 1200 --fen '8/8/4k3/8/8/4P3/4K3/8 b - - 0 61'", lines("draw"));
  assert.match(out, /The draw is accepted/);
});

test("a word that many openings have starts none of them", (home) => {
  const { out } = home.run("sargon --level 1", lines("opening game; opening e"));
  assert.equal(out.match(/Say which/g)?.length, 2);
});
