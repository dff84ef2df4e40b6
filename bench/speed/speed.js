#!/usr/bin/env node
// Times the 1978 style over UCI and checks each answer. The programs take turns, position by position,
// so that a machine whose speed drifts slows them alike; each figure is the median of the rounds.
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
/** @typedef {{ program: string, options?: Record<string, number>, copies?: number }} Way */

/**
 * Several engines search side by side, and the time is that of one search at their joint pace.
 * @param {Engine[]} engines
 * @param {string} fen
 * @param {number} depth
 * @returns {Promise<{ milliseconds: number, answer: Answer }>}
 */
async function search(engines, fen, depth) {
  const started = performance.now();
  let pace = 0;
  const [lines] = await Promise.all(engines.map(async (engine) => {
    const said = await engine.ask([`position fen ${fen}`, `go depth ${depth}`], "bestmove", HOUR_MS);
    pace += 1 / (performance.now() - started);
    return said;
  }));
  const score = lines.findLast((line) => line.startsWith("info string score byte"));
  return { milliseconds: 1 / pace, answer: { move: lines.at(-1).split(" ")[1], score: score?.split(" ").at(-1) } };
}

/**
 * Searches every row in each way, each with fresh processes.
 * @param {Way[]} ways
 * @param {Row[]} rows
 * @param {number} depth
 * @returns {Promise<{ milliseconds: number, answers: Answer[] }[]>}
 */
async function searchInTurn(ways, rows, depth) {
  const turns = [];
  for (const { program, options = {}, copies = 1 } of ways) {
    const engines = await Promise.all(Array.from({ length: copies }, () => new Engine(program).start(options)));
    turns.push({ engines, milliseconds: 0, answers: [] });
  }
  for (const { fen } of rows) {
    for (const turn of turns) {
      const { milliseconds, answer } = await search(turn.engines, fen, depth);
      turn.milliseconds += milliseconds;
      turn.answers.push(answer);
    }
  }
  for (const engine of turns.flatMap(({ engines }) => engines)) engine.quit();
  return turns;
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
  const ways = [engine, peer].filter(Boolean).map((program) => ({ program }));
  const ours = [];
  const theirs = [];
  let agreed = 0;
  for (let round = 0; round < rounds; round++) {
    const [own, other] = await searchInTurn(ways, rows, depth);
    demand(own.answers, expected, rows);
    ours.push(own.milliseconds);
    theirs.push(other ? other.milliseconds : timeYardstick());
    agreed = other?.answers.filter(({ move }, i) => move === expected[i].move).length;
  }
  const rival = peer ? `the peer (${agreed} moves right)` : "'stockfish bench 16 1 13'";
  console.log(
    `depth ${depth}: ${rows.length} answers right in ${median(ours).toFixed(1)} ms; ` +
      `${rival} took ${median(theirs).toFixed(0)} ms, ${(median(theirs) / median(ours)).toFixed(0)} times as long`,
  );
}

/**
 * Prints how much faster than the first way each other one is. All must give the same answers.
 * @param {Record<string, Way>} ways by name
 * @param {Row[]} rows
 * @param {number} depth
 * @param {number} rounds
 */
async function compareWays(ways, rows, depth, rounds) {
  const times = [];
  let expected;
  for (let round = 0; round < rounds; round++) {
    const turns = await searchInTurn(Object.values(ways), rows, depth);
    expected ??= turns[0].answers;
    for (const { answers } of turns) demand(answers, expected, rows);
    times.push(turns.map(({ milliseconds }) => milliseconds));
  }
  Object.keys(ways).forEach((name, i) => {
    const ratios = times.map((round) => round[0] / round[i]);
    const [middle, least, most] = [median(ratios), Math.min(...ratios), Math.max(...ratios)].map((r) => r.toFixed(2));
    const gain = i > 0 ? `, ${middle} times as fast (${least} to ${most}), with the same answers` : "";
    console.log(`depth ${depth}, ${name}: ${median(times.map((round) => round[i])).toFixed(0)} ms${gain}`);
  });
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
  const { engine: program, release } = values;
  for (const depth of release ? [6, THREADED_DEPTH] : []) {
    await compareWays({ "the other build": { program: release }, "this build": { program } }, rows, depth, rounds);
  }
  // Two processes share nothing, so they show what this machine's second core is worth just now.
  await compareWays({
    "one thread": { program },
    "two threads": { program, options: { Threads: 2 } },
    "two processes": { program, copies: 2 },
  }, rows, THREADED_DEPTH, rounds);
  await measureFootprint(program, rows);
  return true;
});
