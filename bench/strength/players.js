// The players of the ladder, by name, and a game between two of them with Stockfish as the referee.
import { Engine, Stockfish, withoutCounters } from "./engine.js";

export const STOCKFISH_1500 = "stockfish-1500";

// It settles on its move at depth 2, so further nodes only fill its table for the moves to come.
const STOCKFISH_NODES = 20_000;
const FULL_STRENGTH_NODES = 250_000; // as in src/analysis/strength.c

// Only players that surely win a won game are spared doing so.
const LEAST_ADJUDICATED = 1800;
const WON = { centipawns: 700, plies: 6 };
const DRAWN = { centipawns: 25, plies: 20, fromPly: 120 };

/** @param {string} name a rating, `level-N` for the 1978 style, `full` or STOCKFISH_1500 */
function settingsOf(name) {
  if (name === STOCKFISH_1500) {
    const options = { UCI_LimitStrength: true, UCI_Elo: 1500 };
    return { program: "stockfish", options, go: `go nodes ${STOCKFISH_NODES}` };
  }
  if (name === "full") {
    const options = { Style: "Improved", OwnBook: false, Hash: 1 };
    return { options, go: `go nodes ${FULL_STRENGTH_NODES}`, forgets: true, converts: true };
  }
  if (name.startsWith("level-")) {
    return { options: { OwnBook: true }, go: `go depth ${name.slice("level-".length)}` };
  }
  const options = { UCI_LimitStrength: true, UCI_Elo: name, Hash: 1 };
  return { options, go: "go", seeded: true, converts: Number(name) >= LEAST_ADJUDICATED };
}

export class Player {
  #settings;
  #engine;

  /**
   * @param {string} name
   * @param {string} sargon the program
   */
  static async start(name, sargon) {
    const player = new Player();
    const settings = settingsOf(name);
    player.#settings = settings;
    player.#engine = await new Engine(settings.program ?? sargon).start(settings.options);
    return player;
  }

  get converts() {
    return this.#settings.converts;
  }

  /** @param {number} seed from 1 */
  async newGame(seed) {
    const seeding = this.#settings.seeded ? [`setoption name Seed value ${seed}`] : [];
    await this.#engine.ask([...seeding, "ucinewgame", "isready"], "readyok");
  }

  /** @param {string} position what follows `position` in UCI */
  think(position) {
    return this.#engine.think(position, this.#settings.go, this.#settings.forgets);
  }

  quit() {
    this.#engine.quit();
  }
}

/**
 * Kings alone, or with one minor piece.
 * @param {string} fen
 */
function isDead(fen) {
  return /^[nb]?$/i.test(fen.split(" ")[0].replace(/[k\d/]/gi, ""));
}

/**
 * White's points and why, if the laws end the game here.
 * @param {{ fen: string, inCheck: boolean, moves: string[] }} now
 * @param {string[]} seen
 * @returns {[number, string] | null}
 */
function endByLaw({ fen, inCheck, moves }, seen) {
  const [, side, , , quietPlies] = fen.split(" ");
  if (moves.length === 0) return inCheck ? [Number(side === "b"), "mate"] : [0.5, "stalemate"];
  if (seen.filter((each) => each === seen.at(-1)).length >= 3) return [0.5, "repetition"];
  if (Number(quietPlies) >= 100) return [0.5, "fifty moves"];
  return isDead(fen) ? [0.5, "dead position"] : null;
}

/**
 * The same, if both players' latest scores, which are for White, agree on the end.
 * @param {number[]} scores
 * @returns {[number, string] | null}
 */
export function endByAgreement(scores) {
  const lately = ({ plies }, holds) => scores.length >= plies && scores.slice(-plies).every(holds);
  if (lately(WON, (score) => score >= WON.centipawns)) return [1, "adjudicated"];
  if (lately(WON, (score) => score <= -WON.centipawns)) return [0, "adjudicated"];
  const isLevel = lately(DRAWN, (score) => Math.abs(score) <= DRAWN.centipawns);
  return isLevel && scores.length >= DRAWN.fromPly ? [0.5, "adjudicated"] : null;
}

export function startReferee() {
  return new Stockfish().start({ "Use NNUE": false });
}

/**
 * @typedef {object} Side
 * @property {(seed: number) => unknown} newGame
 * @property {(position: string, fen: string) => ReturnType<Engine["think"]>} think
 * @property {boolean} [converts] whether it surely wins a won game
 */

/**
 * Plays from the usual start: the books and the seeds make the games differ.
 * @param {Stockfish} referee
 * @param {Side[]} players White, then Black
 * @param {number} number of the game, from 0
 * @returns {Promise<{ points: number, ending: string, moves: string[] }>} White's points
 */
export async function playGame(referee, players, number) {
  await Promise.all(players.map((player, side) => player.newGame(2 * number + side + 1)));
  const mayAdjudicate = players.every((player) => player.converts);
  const [moves, seen, scores] = [[], [], []];
  for (;;) {
    const game = `startpos moves ${moves.join(" ")}`;
    const now = await referee.inspect(game);
    seen.push(withoutCounters(now.fen));
    const end = endByLaw(now, seen) ?? (mayAdjudicate ? endByAgreement(scores) : null);
    if (end) return { points: end[0], ending: end[1], moves };

    const side = moves.length % 2;
    const { move, centipawns } = await players[side].think(game, now.fen);
    if (!now.moves.includes(move)) throw new Error(`illegal move ${move} after ${game}`);
    moves.push(move);
    scores.push(side ? -centipawns : centipawns);
  }
}
