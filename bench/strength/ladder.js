#!/usr/bin/env node
// Measures the rated opponents against each other, against Stockfish's own 1500, and against the
// 1978 levels. Every limit is a count of nodes or plies, so a busy machine only makes it slower.
import { ENGINE_OPTION, UsageError, run, wholeNumber } from "./command.js";
import { Journal, fingerprint } from "./journal.js";
import { Player, STOCKFISH_1500, playGame, startReferee } from "./players.js";
import { interval, percent, performance } from "./results.js";

const STEPS = [800, 1000, 1200, 1400, 1600, 1800, 2000, 2200, 2400];

// For each 1978 level, two steps near it.
const NEIGHBOURS = [
  [800, 1000],
  [1000, 1200],
  [1200, 1400],
  [1600, 1800],
  [1800, 2000],
  [2000, 2200],
];

const COMMAND = {
  about:
    "Plays the ladder of rated opponents, and fails if a score is out of its bounds.\n" +
    "The parts are steps, stockfish and 1978, which are the default, and full. A part may also\n" +
    "be one pairing, such as 1700:1500, level-3:1400 or full:2400.",
  operands: "[PART...]",
  options: {
    games: { value: "N", fallback: "200", help: "games in a pairing, and for each 1978 level; a multiple of 4" },
    keep: { value: "FOLDER", help: "keep the games here, and go on from those of the same build" },
    engine: ENGINE_OPTION,
  },
};

const PLAYER = `(?:[6-9]\\d\\d|1\\d{3}|2[0-3]\\d\\d|2400|level-[1-6]|full|${STOCKFISH_1500})`;
const PAIRING = new RegExp(`^(${PLAYER}):(${PLAYER})$`);

/** @typedef {{ engine: string, keep?: string, games: number, referee: import("./engine.js").Stockfish }} Match */
/** @typedef {{ games?: number, least?: number, most?: number }} Bounds */

/**
 * The points of `name` in each game, with White in the first.
 * @param {Match} match
 * @param {string} name
 * @param {string} other
 * @param {number} games
 */
async function playPairing({ engine, keep, referee }, name, other, games) {
  const journal = new Journal(keep, `${fingerprint(engine)}-${name}-${other}`);
  const players = await Promise.all([name, other].map((each) => Player.start(each, engine)));
  for (let number = journal.entries.length; number < games; number++) {
    const sides = number % 2 ? [players[1], players[0]] : players;
    const { points, ending, moves } = await playGame(referee, sides, number);
    journal.add({ points: number % 2 ? 1 - points : points, ending, moves: moves.join(" ") });
  }
  for (const player of players) player.quit();
  return journal.entries.slice(0, games).map((game) => game.points);
}

/**
 * Prints a pairing's line. Gives its score, and whether that is within the bounds.
 * @param {Match} match
 * @param {string | number} name
 * @param {string | number} other
 * @param {Bounds} [bounds]
 */
async function measure(match, name, other, { games = match.games, least = 0, most = 1 } = {}) {
  const points = await playPairing(match, String(name), String(other), games);
  const [won, drawn, lost] = [1, 0.5, 0].map((p) => points.filter((each) => each === p).length);
  const score = (won + drawn / 2) / games;
  const [low, high] = interval(score, games).map(percent);
  const holds = score >= least && score <= most;
  const verdict = holds ? "" : `, which is not from ${percent(least)} to ${percent(most)}`;
  const figures = `+${won} =${drawn} -${lost}, ${percent(score)} (${low} to ${high})`;
  console.log(`${name} against ${other}: ${figures}${verdict}`);
  return { score, holds };
}

/** @param {Match} match */
async function measureSteps(match) {
  let allHold = true;
  for (const step of STEPS) {
    const { holds } = await measure(match, step, step - 200, { least: 0.65, most: 0.87 });
    allHold &&= holds;
  }
  return allHold;
}

/** @param {Match} match */
async function rateLevels(match) {
  for (const [index, steps] of NEIGHBOURS.entries()) {
    const name = `level-${index + 1}`;
    let score = 0;
    for (const step of steps) {
      score += (await measure(match, name, step, { games: match.games / 2 })).score / steps.length;
    }
    const [low, high] = interval(score, match.games).map((end) => performance(end, steps));
    console.log(`${name} is rated ${performance(score, steps)} (${low} to ${high})`);
  }
  return true;
}

/**
 * @param {string | number} name
 * @param {string | number} other
 * @param {Bounds} [bounds]
 */
function onePairing(name, other, bounds) {
  return async (match) => (await measure(match, name, other, bounds)).holds;
}

const PARTS = new Map([
  ["steps", measureSteps],
  ["stockfish", onePairing(1500, STOCKFISH_1500, { least: 0.35, most: 0.65 })],
  ["1978", rateLevels],
  ["full", onePairing("full", 2400, { least: 0.65 })],
]);

/** @param {string} word */
function partOf(word) {
  const pairing = PAIRING.exec(word);
  if (!pairing && !PARTS.has(word)) throw new UsageError(`'${word}' is no part and no pairing`);
  return pairing ? onePairing(pairing[1], pairing[2]) : PARTS.get(word);
}

await run(COMMAND, async (values, operands) => {
  const games = wholeNumber(values, "games", 100_000);
  if (games % 4) throw new UsageError("--games takes a multiple of 4");
  const parts = (operands.length ? operands : ["steps", "stockfish", "1978"]).map(partOf);
  const match = { ...values, games, referee: await startReferee() };
  let allHold = true;
  for (const part of parts) allHold = (await part(match)) && allHold;
  match.referee.quit();
  return allHold;
});
