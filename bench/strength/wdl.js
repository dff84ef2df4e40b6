#!/usr/bin/env node
// Plays a style against itself to the very end, compares the `wdl` that it gave with the results,
// and fits the curve of src/analysis/wdl.c to them. A busy machine only makes it slower.
import { ENGINE_OPTION, UsageError, run, wholeNumber } from "./command.js";
import { Engine } from "./engine.js";
import { Player, playGame, startReferee } from "./players.js";

// The 1978 scores swing between odd and even depths, so its games take turns.
const STYLES = new Map([
  ["1978", ["go depth 4", "go depth 5"]],
  ["improved", ["go nodes 5000"]],
]);

// A rated opponent opens for both sides, so that the games differ and some start uneven.
const OPENER = "1600";
const OPENING_PLIES = 12;

const PAWNS = { p: 1, n: 3, b: 3, r: 5, q: 9 };
const FULL_MATERIAL = 78;
const BANDS = [0, 100, 300, 450, 551, 701, 901, 1001]; // of wins plus half the draws
const LEAST_CHANCE = 0.0005;

const COMMAND = {
  about: "Checks the wins, draws and losses of UCI_ShowWDL against games, and fits them anew.",
  operands: [...STYLES.keys()].join("|"),
  options: {
    games: { value: "N", fallback: "240", help: "games to play" },
    from: { value: "N", fallback: "1", help: "the number of the first game, which is its seed" },
    engine: ENGINE_OPTION,
  },
};

/**
 * @typedef {{ centipawns: number, wdl: number[], material: number, means: boolean[], result: number }} Sample
 * @typedef {{ referee: import("./engine.js").Stockfish, opener: Player, engine: Engine, orders: string[] }} Table
 */

/**
 * The material, from 0 to 1, and whether the side to move and the other have enough to win.
 * @param {string} fen
 */
function describeBoard(fen) {
  const [board, side] = fen.split(" ");
  const armies = [board.replace(/[^PNBRQ]/g, "").toLowerCase(), board.replace(/[^pnbrq]/g, "")];
  if (side === "b") armies.reverse();
  const pawns = [...armies.join("")].reduce((sum, man) => sum + PAWNS[man], 0);
  return {
    material: Math.min(pawns / FULL_MATERIAL, 1),
    means: armies.map((army) => !/^[nb]?$/.test(army)),
  };
}

/**
 * Each position without a mate score. Its `result` is 0 for a win, 1 for a draw, 2 for a loss.
 * @param {Table} table
 * @param {number} number
 */
async function sampleGame({ referee, opener, engine, orders }, number) {
  const samples = [];
  let plies = 0;
  const player = {
    newGame: (seed) => Promise.all([opener.newGame(seed), engine.newGame()]),
    async think(position, fen) {
      const ply = plies++;
      if (ply < OPENING_PLIES) return opener.think(position);
      const thought = await engine.think(position, orders[number % orders.length]);
      if (!thought.isMate) samples.push({ ...thought, ...describeBoard(fen), ply });
      return thought;
    },
  };
  const idle = { ...player, newGame() {} };
  const { points } = await playGame(referee, [player, idle], number);
  return samples.map((each) => ({ ...each, result: 2 * (each.ply % 2 ? points : 1 - points) }));
}

/**
 * @param {number[]} curve
 * @param {Sample} sample
 */
function chancesOf([bareMargin, fullMargin, bareSpread, fullSpread], sample) {
  const margin = bareMargin + (fullMargin - bareMargin) * sample.material;
  const spread = bareSpread + (fullSpread - bareSpread) * sample.material;
  const [wins, losses] = [sample.centipawns, -sample.centipawns].map((score, side) =>
    sample.means[side] ? 1 / (1 + Math.exp((margin - score) / spread)) : 0,
  );
  return [wins, 1 - wins - losses, losses];
}

/**
 * The mean of -ln of the chance that was given to what happened.
 * @param {Sample[]} samples
 * @param {(sample: Sample) => number[]} chances
 */
function surprise(samples, chances) {
  const each = (sample) => -Math.log(Math.max(chances(sample)[sample.result], LEAST_CHANCE));
  return samples.reduce((sum, sample) => sum + each(sample), 0) / samples.length;
}

/**
 * The likeliest curve, by ever smaller steps in one number at a time.
 * @param {Sample[]} samples
 */
function fit(samples) {
  const cost = (curve) => surprise(samples, (sample) => chancesOf(curve, sample));
  let best = [200, 200, 200, 200];
  let least = cost(best);
  for (let step = 64; step >= 1; ) {
    const before = least;
    for (const index of best.keys()) {
      for (const change of [step, -step]) {
        const curve = best.map((number, at) => (at === index ? number + change : number));
        const found = curve[index] > 0 ? cost(curve) : Infinity;
        if (found < least) [best, least] = [curve, found];
      }
    }
    if (least === before) step /= 2;
  }
  return best;
}

/**
 * @param {Sample[]} samples
 * @param {(sample: Sample, result: number) => number} share
 */
function shares(samples, share) {
  const total = (result) => samples.reduce((sum, each) => sum + share(each, result), 0);
  return [0, 1, 2].map((result) => total(result) / samples.length);
}

const foretold = (sample, result) => sample.wdl[result] / 1000;
const happened = (sample, result) => Number(sample.result === result);

/** @param {Sample[]} samples */
function printBands(samples) {
  const figures = (band, share) =>
    shares(band, share).map((part) => String(Math.round(1000 * part)).padStart(5)).join("");
  console.log("positions        foretold        happened");
  for (const [index, least] of BANDS.slice(0, -1).entries()) {
    const points = ({ wdl }) => wdl[0] + wdl[1] / 2;
    const band = samples.filter((each) => points(each) >= least && points(each) < BANDS[index + 1]);
    if (band.length === 0) continue;
    const count = String(band.length).padStart(9);
    console.log(`${count} ${figures(band, foretold)} ${figures(band, happened)}`);
  }
}

await run(COMMAND, async (values, [style, ...rest]) => {
  const orders = STYLES.get(style);
  if (!orders || rest.length) throw new UsageError(`name one style: ${COMMAND.operands}`);
  const games = wholeNumber(values, "games", 100_000);
  const from = wholeNumber(values, "from", 1_000_000);
  const options = { Style: style, OwnBook: false, Hash: 1, UCI_ShowWDL: true };
  const engine = await new Engine(values.engine).start(options);
  const opener = await Player.start(OPENER, values.engine);
  const referee = await startReferee();

  const samples = [];
  for (let number = from; number < from + games; number++) {
    samples.push(...(await sampleGame({ referee, opener, engine, orders }, number)));
  }
  for (const each of [engine, opener, referee]) each.quit();

  printBands(samples);
  const usual = shares(samples, happened);
  const [ours, blind] = [({ wdl }) => wdl.map((part) => part / 1000), () => usual].map((chances) =>
    surprise(samples, chances).toFixed(3),
  );
  console.log(`log loss in ${samples.length} positions: ${ours}; without the score, ${blind}`);
  const curve = fit(samples);
  console.log(`best fit: margin ${curve[0]} to ${curve[1]}, spread ${curve[2]} to ${curve[3]}`);
  return true;
});
