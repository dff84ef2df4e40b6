// The positions that a match starts from. The first N for a seed are the same however many more
// are asked for, which is what lets a match be played in parts.
import { readFileSync, statSync } from "node:fs";

import { seededChance } from "./command.js";
import { Stockfish, withoutCounters } from "./engine.js";

const PLIES = 8;
const CANDIDATES = 5;
const DEPTH = 7;
const NEARLY_BEST = 50; // centipawns, as is the next
const NEARLY_LEVEL = 60;
const MOST_BYTES = 64 * 2 ** 20;

/**
 * A position after a few sensible moves, or null if it favours one side.
 * @param {Stockfish} stockfish
 * @param {(count: number) => number} draw
 */
async function wander(stockfish, draw) {
  let game = "startpos moves";
  for (let ply = 0; ply < PLIES; ply++) {
    const ranked = await stockfish.rank(game, DEPTH);
    const good = ranked.filter((each) => each.centipawns >= ranked[0].centipawns - NEARLY_BEST);
    if (good.length === 0) return null;
    game += ` ${good[draw(good.length)].move}`;
  }
  const [best] = await stockfish.rank(game, DEPTH);
  return Math.abs(best?.centipawns) <= NEARLY_LEVEL ? (await stockfish.inspect(game)).fen : null;
}

/**
 * Distinct, level positions as FENs, the same for a seed and a version of Stockfish.
 * @param {number} count
 * @param {number} seed
 */
export async function makeOpenings(count, seed) {
  const stockfish = await new Stockfish().start({ MultiPV: CANDIDATES });
  const draw = seededChance(seed);
  const openings = new Map();
  while (openings.size < count) {
    const fen = await wander(stockfish, draw);
    if (fen && !openings.has(withoutCounters(fen))) openings.set(withoutCounters(fen), fen);
  }
  stockfish.quit();
  return [...openings.values()];
}

const POSITION =
  /^((?:[1-8pnbrqk]+\/){7}[1-8pnbrqk]+ [wb] (?:-|[kq]+) (?:-|[a-h][36]))( \d+ \d+)?/i;

/**
 * Positions drawn without repeats from a file of FEN or EPD lines.
 * @param {string} path
 * @param {number} count
 * @param {number} seed
 */
export function readOpenings(path, count, seed) {
  const file = statSync(path);
  if (!file.isFile() || file.size > MOST_BYTES) {
    throw new Error(`${path}: not a plain file of at most ${MOST_BYTES / 2 ** 20} MB`);
  }
  const fens = readFileSync(path, "utf8")
    .split(/\r\n?|\n/)
    .flatMap((line, index) => {
      if (line.trim() === "") return [];
      const found = POSITION.exec(line.trim().replace(/\s+/g, " "));
      if (!found) throw new Error(`${path}:${index + 1}: not a FEN or EPD line`);
      return found[1] + (found[2] ?? " 0 1");
    });
  if (fens.length < count) {
    throw new Error(`${path}: has ${fens.length} positions, and the match needs ${count}`);
  }
  const draw = seededChance(seed);
  return Array.from({ length: count }, () => fens.splice(draw(fens.length), 1)[0]);
}
