#!/usr/bin/env node
// Plays the Improved style against an opponent under xboard, which keeps the clocks and the rules.
// Each opening is played twice, with colours changed, by an xboard of its own: a crash or a hang
// then costs those two games and no more.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import process from "node:process";

import { ENGINE_OPTION, UsageError, run, wholeNumber } from "./command.js";
import { Engine } from "./engine.js";
import { makeOpenings, readOpenings } from "./openings.js";
import { IMPROVED, describe, readGames, report } from "./results.js";

/** @typedef {{ name?: string, program?: string, options: Record<string, unknown> }} Contender */

// All speak UCI and use one thread. One that names no program is SARGON itself, or the build of it
// that --other names.
const OPPONENTS = new Map([
  ["1978", { name: "SARGON 1978", options: { Style: "1978" } }],
  ["improved", { name: "Other build", options: { Style: "Improved" } }],
  ["glaurung", { name: "Glaurung", program: "glaurung", options: { Threads: 1, OwnBook: false } }],
  ["toga", { name: "Toga II", program: "toga2", options: { OwnBook: false } }],
  ["ethereal", { name: "Ethereal", program: "ethereal-chess", options: {} }],
]);

const COMMAND = {
  about: "Plays a match under xboard. Fails on a loss on time, an illegal move or a crash.",
  operands: [...OPPONENTS.keys()].join("|"),
  options: {
    games: { value: "N", fallback: "100", help: "games in the whole match, an even number" },
    part: { value: "K/N", fallback: "1/1", help: "play only the Kth of N parts; see tally.js" },
    clock: { value: "S+S", fallback: "5+0.05", help: "seconds for the game, and for each move" },
    seed: { value: "N", fallback: "1978", help: "picks the openings" },
    openings: { value: "FILE", help: "draw them from these FEN or EPD lines, not make them" },
    pgn: { value: "FILE", help: "save the games in this new file" },
    threads: { value: "N", fallback: "1", help: "for the Improved style, and not its opponent" },
    engine: ENGINE_OPTION,
    other: { value: "PROGRAM", help: "another build of sargon, to play 1978 or improved" },
  },
};

const LONGEST_GAME = 500; // moves; it only sets how long to wait for xboard
const NOT_FOUND = 127; // the exit status of a command that is not there

/** @param {string} text */
function parseClock(text) {
  const found = /^([1-9]\d{0,4})\+(\d{1,3}(?:\.\d+)?)$/.exec(text);
  if (!found) throw new UsageError(`--clock takes seconds such as 5+0.05, not '${text}'`);
  return { seconds: Number(found[1]), increment: Number(found[2]) };
}

/**
 * The numbers, from 0, of the openings that fall to a part.
 * @param {string} text
 * @param {number} openings
 */
function shareOf(text, openings) {
  const [part, parts] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (!(part >= 1 && part <= parts && parts <= openings)) {
    throw new UsageError(`--part takes K/N, with 1 <= K <= N <= ${openings}, not '${text}'`);
  }
  return [...Array(openings).keys()].filter((opening) => opening % parts === part - 1);
}

/** @param {Contender} contender */
function polyglotSettings({ program = "./other", options }) {
  const lines = Object.entries(options).map(([name, value]) => `${name} = ${value}\n`);
  return `[PolyGlot]\nEngineCommand = ${program}\n[Engine]\n${lines.join("")}`;
}

/**
 * A scratch home for xboard, with a polyglot set-up for each player.
 * @param {Record<string, string>} values
 * @param {number} threads
 * @param {Contender} opponent
 */
function prepareFolder({ engine, other = engine }, threads, opponent) {
  const folder = fs.mkdtempSync(join(tmpdir(), "sargon-match-"));
  process.on("exit", () => fs.rmSync(folder, { recursive: true }));
  fs.symlinkSync(resolve(engine), join(folder, "sargon"));
  fs.symlinkSync(resolve(other), join(folder, "other"));
  const improved = { program: "./sargon", options: { Style: "Improved", Threads: threads } };
  fs.writeFileSync(join(folder, "improved.ini"), polyglotSettings(improved));
  fs.writeFileSync(join(folder, "opponent.ini"), polyglotSettings(opponent));
  return folder;
}

/**
 * Stands for a game that xboard did not save, so that every tally still counts it.
 * @param {Contender} opponent
 * @param {string} complaints
 */
function missingGame(opponent, complaints) {
  const tags = `[Event "?"]\n[White "${opponent.name}"]\n[Black "${IMPROVED}"]\n[Result "*"]`;
  const ending = `not saved by xboard. ${complaints.replace(/[{}\s]+/g, " ")}`.trim();
  return `${tags}\n\n{${ending}} *\n\n`;
}

/**
 * Plays both games from `fen`, and gives their PGN.
 * @param {string} folder
 * @param {Contender} opponent
 * @param {{ seconds: number, increment: number }} clock
 * @param {string} fen
 */
function playPair(folder, opponent, { seconds, increment }, fen) {
  fs.writeFileSync(join(folder, "opening.fen"), `${fen}\n`);
  fs.writeFileSync(join(folder, "pair.pgn"), "");
  const options = {
    firstChessProgram: "polyglot improved.ini",
    firstPgnName: IMPROVED,
    secondChessProgram: "polyglot opponent.ini",
    secondPgnName: opponent.name,
    matchGames: 2,
    matchPause: 100,
    loadPositionFile: "opening.fen",
    saveGameFile: "pair.pgn",
    timeControl: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    timeIncrement: increment,
    autoCallFlag: true,
    ponderNextMove: false,
    defaultHashSize: 16,
    defaultCacheSizeEGTB: 0,
    egtFormats: "", // Debian's Ethereal dies when it is given a path to endgame tables
    ruleMoves: 50,
    repeatsToDraw: 3,
    popupExitMessage: false,
    saveSettingsOnExit: false,
    soundProgram: "",
  };
  const xboard = Object.entries(options).flatMap(([name, value]) => [`-${name}`, String(value)]);
  const timeout = String(Math.ceil(4 * (seconds + increment * LONGEST_GAME) + 60));
  // After an engine has died, xboard may no longer heed a request to end.
  const limit = ["timeout", "--foreground", "--kill-after=5", timeout];
  const { error, status, stderr } = spawnSync(
    "xvfb-run",
    ["-a", ...limit, "xboard", "-noGUI", ...xboard],
    { cwd: folder, env: { ...process.env, HOME: folder }, encoding: "utf8" },
  );
  if (error || status === NOT_FOUND) throw new Error("xvfb-run and xboard must be installed");
  const pgn = fs.readFileSync(join(folder, "pair.pgn"), "utf8");
  return pgn + missingGame(opponent, stderr).repeat(2 - readGames(pgn).length);
}

await run(COMMAND, async (values, operands) => {
  const opponent = OPPONENTS.get(operands.join(" "));
  if (!opponent) throw new UsageError(`name one opponent: ${COMMAND.operands}`);
  const pairs = wholeNumber(values, "games", 100_000) / 2;
  if (!Number.isInteger(pairs)) throw new UsageError("--games takes an even number");
  const share = shareOf(values.part, pairs);
  const clock = parseClock(values.clock);
  const seed = wholeNumber(values, "seed", 2 ** 32);
  const threads = wholeNumber(values, "threads", 64);

  for (const program of [resolve(values.engine), opponent.program ?? resolve(values.other ?? values.engine)]) {
    (await new Engine(program).start({})).quit();
  }
  const openings = values.openings
    ? readOpenings(values.openings, pairs, seed)
    : await makeOpenings(share.at(-1) + 1, seed);
  if (values.pgn) fs.writeFileSync(values.pgn, "", { flag: "wx" });
  const folder = prepareFolder(values, threads, opponent);

  const games = [];
  for (const opening of share) {
    const pgn = playPair(folder, opponent, clock, openings[opening]);
    if (values.pgn) fs.appendFileSync(values.pgn, pgn);
    const pair = readGames(pgn);
    console.error(`opening ${opening + 1} of ${pairs}: ${pair.map(describe).join(", ")}`);
    games.push(...pair);
  }
  console.log(report(games));
  return !games.some((game) => game.fault);
});
