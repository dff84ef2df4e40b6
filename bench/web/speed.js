// SARGON's speed in Chromium against the same code compiled natively, on bench.tsv. The two take
// turns, each answer is checked, and what counts is the median of one thread's processor time.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import { readTable } from "../../tests/support/tsv.js";
import { launchBrowser, PAGE_URL } from "../../tests/web/browser.js";
import { openProbe } from "../../tests/web/probe.js";
import { median } from "../timing.js";

const DEPTHS = [5, 6];
const ROUNDS = 5;

const [nativeProbe] = process.argv.slice(2);
const rows = readTable("sargon/bench.tsv");
const fens = rows.map((row) => row.fen);

/** @param {number} depth */
function runNatively(depth) {
  const lines = execFileSync(nativeProbe, [String(depth), ...fens], { encoding: "utf8" });
  const answers = lines.trim().split("\n");
  return { seconds: Number(answers.pop()), answers };
}

/**
 * @param {import("playwright-core").Page} page
 * @param {number} depth
 */
async function runInPage(page, depth) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const threadTime = async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    return metrics.find(({ name }) => name === "ThreadTime").value;
  };
  const search = await openProbe(page);
  const start = await threadTime();
  const answers = await search(fens.map((fen) => ({ fen, depth })));
  return { seconds: (await threadTime()) - start, answers };
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  await page.goto(PAGE_URL);
  console.log(`bench.tsv in Chromium ${browser.version()}, median of ${ROUNDS} rounds`);
  console.log("depth  native s  browser s  share of native speed");
  for (const depth of DEPTHS) {
    const native = [];
    const wasm = [];
    for (let round = 0; round < ROUNDS; round++) {
      native.push(runNatively(depth));
      wasm.push(await runInPage(page, depth));
    }
    const expected = rows.map((row) => `${row[`best${depth}`]} ${row[`score${depth}`]}`);
    for (const { answers } of [...native, ...wasm]) assert.deepEqual(answers, expected);
    const [own, inPage] = [native, wasm].map((runs) => median(runs.map((run) => run.seconds)));
    const figures = [own, inPage, own / inPage];
    console.log(`${depth}`.padStart(5), ...figures.map((each) => each.toFixed(3).padStart(9)));
  }
} finally {
  await browser.close();
}
