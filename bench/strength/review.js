#!/usr/bin/env node
// Holds the marks of `sargon review` to what Stockfish thinks each move lost.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";

import { ENGINE_OPTION, run, seededChance, wholeNumber } from "./command.js";
import { Stockfish } from "./engine.js";
import { Journal } from "./journal.js";
import { Player, playGame, startReferee } from "./players.js";
import { percent } from "./results.js";

const WEAK_PLAYERS = ["600", "800", "1000", "1200", "1400", "level-1", "level-2"];
const MOST_PLIES = 120; // of a game made here; the rest is seldom more than a chase
const GRAVE = 20; // points lost, as is the next
const SLIGHT = 5;
const LEAST_FOUND = 0.85;
const MOST_FALSE = 0.15;
const [MISTAKE, BLUNDER] = ["$2", "$4"];

const COMMAND = {
  about:
    "Reviews games, and fails if too many grave errors are missed or too many ?? are false.\n" +
    "Without files, it has weak opponents play the games.",
  operands: "[PGN...]",
  options: {
    games: { value: "N", fallback: "30", help: "how many games to play, or to take from the files" },
    seed: { value: "N", fallback: "1978", help: "picks the games that are played" },
    nodes: { value: "N", fallback: "200000", help: "Stockfish's, for each position" },
    keep: { value: "FOLDER", help: "keep Stockfish's scores here, and use those that are there" },
    engine: ENGINE_OPTION,
  },
};

/**
 * @param {string} program
 * @param {string[]} words
 * @param {string | Buffer} input
 */
function pipe(program, words, input) {
  return execFileSync(program, words, { input, encoding: "utf8", maxBuffer: 2 ** 30 });
}

/**
 * @param {number} count
 * @param {number} seed
 * @param {string} engine
 * @returns {Promise<string[][]>} each game's moves, as in UCI
 */
async function playGames(count, seed, engine) {
  const referee = await startReferee();
  const draw = seededChance(seed);
  const games = [];
  while (games.length < count) {
    const names = [0, 1].map(() => WEAK_PLAYERS[draw(WEAK_PLAYERS.length)]);
    if (names.every((name) => name.startsWith("level"))) continue; // they always play alike
    const players = await Promise.all(names.map((name) => Player.start(name, engine)));
    games.push((await playGame(referee, players, draw(2 ** 29))).moves.slice(0, MOST_PLIES));
    for (const player of players) player.quit();
  }
  referee.quit();
  return games;
}

/**
 * The same from a file, without the games that begin from a FEN.
 * @param {string} path
 */
function readGames(path) {
  const words = ["-s", "-Wuci", "-C", "-N", "-V", "--nosetuptags", "--notags", "-w", "100000"];
  return pipe("pgn-extract", words, readFileSync(path))
    .split("\n")
    .map((line) => line.toLowerCase().match(/\b[a-h][1-8][a-h][1-8][qrbn]?\b/g))
    .filter(Boolean);
}

/**
 * White's winning chances in each position of a game, in points.
 * @param {Stockfish} stockfish
 * @param {string[]} moves
 * @param {{ nodes: number, keep?: string }} settings
 */
async function stockfishChances(stockfish, moves, { nodes, keep }) {
  const name = createHash("sha256").update(`${nodes} ${moves}`).digest("hex").slice(0, 12);
  const journal = new Journal(keep, `stockfish-${name}`);
  for (let ply = journal.entries.length; ply <= moves.length; ply++) {
    const game = `startpos moves ${moves.slice(0, ply).join(" ")}`;
    const { centipawns } = await stockfish.think(game, `go nodes ${nodes}`, true);
    journal.add(ply % 2 ? -centipawns : centipawns);
  }
  return journal.entries.map((centipawns) => 100 / (1 + Math.exp(-0.00368 * centipawns)));
}

/**
 * The glyph of each move in the main line, or "".
 * @param {string} pgn
 */
function glyphsOf(pgn) {
  const mainLine = pgn.replace(/^\[.*\]$|\{[^}]*\}/gm, " ").replace(/\([^)]*\)/g, " ");
  return [...mainLine.matchAll(/[a-hKQRBNO]\S*(?:\s+(\$\d+))?/g)].map((found) => found[1] ?? "");
}

/**
 * @param {unknown[]} part
 * @param {unknown[]} whole
 */
function share(part, whole) {
  return `${part.length} of ${whole.length} (${percent(part.length / (whole.length || 1))})`;
}

await run(COMMAND, async (values, paths) => {
  const count = wholeNumber(values, "games", 100_000);
  const settings = { nodes: wholeNumber(values, "nodes", 10 ** 9), keep: values.keep };
  const games = paths.length
    ? paths.flatMap(readGames).slice(0, count)
    : await playGames(count, wholeNumber(values, "seed", 2 ** 32), values.engine);
  if (games.length === 0) throw new Error("found no game from the usual start");

  const stockfish = await new Stockfish().start({});
  const moves = [];
  let milliseconds = 0;
  for (const game of games) {
    const chances = await stockfishChances(stockfish, game, settings);
    const started = performance.now();
    const glyphs = glyphsOf(pipe(values.engine, ["review", "-"], `1. ${game.join(" ")} *\n`));
    milliseconds += performance.now() - started;
    if (glyphs.length !== game.length) throw new Error(`moves are missing from: ${game.join(" ")}`);
    for (const [ply, glyph] of glyphs.entries()) {
      const loss = (chances[ply] - chances[ply + 1]) * (ply % 2 ? -1 : 1);
      moves.push({ glyph, loss, upTo: game.slice(0, ply + 1) });
    }
  }
  stockfish.quit();

  const grave = moves.filter(({ loss }) => loss >= GRAVE);
  const found = grave.filter(({ glyph }) => glyph === MISTAKE || glyph === BLUNDER);
  const blunders = moves.filter(({ glyph }) => glyph === BLUNDER);
  const untrue = blunders.filter(({ loss }) => loss < SLIGHT);
  for (const { glyph, loss, upTo } of [...grave.filter((m) => !found.includes(m)), ...untrue]) {
    console.error(`lost ${loss.toFixed(0)} and got ${glyph || "no mark"}: ${upTo.join(" ")}`);
  }
  console.log(`${games.length} games, ${moves.length} plies`);
  console.log(`lost ${GRAVE} points or more, and got ? or ??: ${share(found, grave)}`);
  console.log(`got ??, and lost under ${SLIGHT}: ${share(untrue, blunders)}`);
  console.log(`seconds for 40 moves: ${((80 * milliseconds) / moves.length / 1000).toFixed(1)}`);
  return found.length >= LEAST_FOUND * grave.length && untrue.length <= MOST_FALSE * blunders.length;
});
