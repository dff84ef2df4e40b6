#!/usr/bin/env node
// Times the 1978 style over UCI and checks each answer. The programs take turns, round by round, so
// that a busy machine slows them alike; each figure is the median of the rounds.
import { spawnSync } from "node:child_process";
import { performance } from "node:perf_hooks";
import { fileURLToPath } from "node:url";

import { readRows } from "../../tests/support/tsv.js";
import { ENGINE_OPTION, run, wholeNumber } from "../strength/command.js";
import { Engine } from "../strength/engine.js";
import { median } from "../timing.js";

const HOUR_MS = 3_600_000;
const THREADED_DEPTH = 8;

const COMMAND = {
  about: "Time SARGON's exact search, alone or in turn with another port.",
  options: {
    engine: ENGINE_OPTION,
    peer: { value: "PROGRAM", help: "a UCI engine to compare with, in place of the yardstick" },
    release: { value: "PROGRAM", help: "another build of SARGON, to compare with at depths 6 and 8" },
    positions: {
      value: "FILE",
      fallback: fileURLToPath(new URL("../../tests/data/sargon/bench.tsv", import.meta.url)),
      help: "a table with the columns fen, best5, score5, best6 and score6",
    },
    rounds: { value: "N", fallback: "3", help: "how often to time each" },
  },
};

/** @typedef {Record<string, string>} Row */
/** @typedef {{ move: string, score?: string }} Answer */

/**
 * Searches every row in a fresh process.
 * @param {string} program
 * @param {Record<string, number>} options
 * @param {Row[]} rows
 * @param {number} depth
 * @returns {Promise<{ milliseconds: number, answers: Answer[] }>}
 */
async function searchAll(program, options, rows, depth) {
  const engine = await new Engine(program).start(options);
  const answers = [];
  const started = performance.now();
  for (const { fen } of rows) {
    const lines = await engine.ask([`position fen ${fen}`, `go depth ${depth}`], "bestmove", HOUR_MS);
    const score = lines.findLast((line) => line.startsWith("info string score byte"));
    answers.push({ move: lines.at(-1).split(" ")[1], score: score?.split(" ").at(-1) });
  }
  const milliseconds = performance.now() - started;
  engine.quit();
  return { milliseconds, answers };
}

/**
 * @param {Answer[]} answers
 * @param {Answer[]} expected
 * @param {Row[]} rows
 */
function demand(answers, expected, rows) {
  answers.forEach(({ move, score }, i) => {
    if (move === expected[i].move && score === expected[i].score) return;
    const wanted = `${expected[i].move} ${expected[i].score}`;
    throw new Error(`${rows[i].fen}: answered ${move} ${score}, not ${wanted}`);
  });
}

function timeYardstick() {
  const started = performance.now();
  const { status } = spawnSync("stockfish", ["bench", "16", "1", "13"], { stdio: "ignore" });
  if (status !== 0) throw new Error("the yardstick needs stockfish");
  return performance.now() - started;
}

/**
 * @param {Record<string, string>} values
 * @param {Row[]} rows
 * @param {number} depth
 * @param {number} rounds
 */
async function compareWithPeer({ engine, peer }, rows, depth, rounds) {
  const expected = rows.map((row) => ({ move: row[`best${depth}`], score: row[`score${depth}`] }));
  const ours = [];
  const theirs = [];
  let agreed = 0;
  for (let round = 0; round < rounds; round++) {
    const own = await searchAll(engine, {}, rows, depth);
    demand(own.answers, expected, rows);
    ours.push(own.milliseconds);
    const other = peer && (await searchAll(peer, {}, rows, depth));
    theirs.push(other ? other.milliseconds : timeYardstick());
    agreed = other?.answers?.filter(({ move }, i) => move === expected[i].move).length;
  }
  const rival = peer ? `the peer (${agreed} moves right)` : "'stockfish bench 16 1 13'";
  console.log(
    `depth ${depth}: ${rows.length} answers right in ${median(ours).toFixed(1)} ms; ` +
      `${rival} took ${median(theirs).toFixed(0)} ms, ${(median(theirs) / median(ours)).toFixed(0)} times as long`,
  );
}

/**
 * The median time of each way to search. All must give the same answers on every run.
 * @param {[string, Record<string, number>][]} ways a program and its options
 * @param {Row[]} rows
 * @param {number} depth
 * @param {number} rounds
 */
async function timeInTurn(ways, rows, depth, rounds) {
  const times = ways.map(() => []);
  let expected;
  for (let turn = 0; turn < ways.length * rounds; turn++) {
    const { milliseconds, answers } = await searchAll(...ways[turn % ways.length], rows, depth);
    expected ??= answers;
    demand(answers, expected, rows);
    times[turn % ways.length].push(milliseconds);
  }
  return times.map(median);
}

/**
 * @param {Record<string, string>} values
 * @param {Row[]} rows
 * @param {number} rounds
 */
async function compareWithRelease({ engine, release }, rows, rounds) {
  for (const depth of [6, THREADED_DEPTH]) {
    const [ours, theirs] = await timeInTurn([[engine, {}], [release, {}]], rows, depth, rounds);
    console.log(
      `depth ${depth}: ${ours.toFixed(0)} ms, and ${theirs.toFixed(0)} ms for the other build: ` +
        `${(theirs / ours).toFixed(2)} times as fast`,
    );
  }
}

/**
 * @param {string} engine
 * @param {Row[]} rows
 * @param {number} rounds
 */
async function compareThreads(engine, rows, rounds) {
  const [one, two] = await timeInTurn([[engine, {}], [engine, { Threads: 2 }]], rows, THREADED_DEPTH, rounds);
  console.log(
    `depth ${THREADED_DEPTH}: ${one.toFixed(0)} ms on one thread, ${two.toFixed(0)} ms on two, ` +
      `${(one / two).toFixed(2)} times as fast, with the same answers on every run`,
  );
}

/**
 * @param {string} program
 * @param {Row[]} rows
 */
async function measureFootprint(program, rows) {
  const starts = [];
  for (let i = 0; i < 11; i++) {
    const started = performance.now();
    const engine = new Engine(program);
    await engine.ask(["uci"], "uciok");
    starts.push(performance.now() - started);
    engine.quit();
  }
  console.log(`uciok: ${median(starts).toFixed(1)} ms after the start`);

  const engine = await new Engine(program).start({ Threads: 2 });
  await engine.ask([`position fen ${rows[0].fen}`, "go depth 10"], "bestmove", HOUR_MS);
  const { stdout } = spawnSync("ps", ["-o", "rss=", "-p", String(engine.processId)]);
  engine.quit();
  console.log(`memory: ${(Number(stdout) / 1024).toFixed(1)} MB after depth 10 on two threads, with the default Hash`);
}

await run(COMMAND, async (values) => {
  const rows = readRows(values.positions);
  if (!rows[0]?.fen) throw new Error(`${values.positions} has no rows with a fen`);
  const rounds = wholeNumber(values, "rounds", 99);
  for (const depth of [5, 6]) await compareWithPeer(values, rows, depth, rounds);
  if (values.release) await compareWithRelease(values, rows, rounds);
  await compareThreads(values.engine, rows, rounds);
  await measureFootprint(values.engine, rows);
  return true;
});
