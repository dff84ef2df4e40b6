#!/usr/bin/env node
// Counts the test positions that each style solves in the same time.
import { spawnSync } from "node:child_process";

import { ENGINE_OPTION, UsageError, run, wholeNumber } from "./command.js";

const COMMAND = {
  about: "Counts the bm and am tests in a file, such as Win At Chess, that each style solves.",
  operands: "EPD",
  options: {
    movetime: { value: "MS", fallback: "1000", help: "the time for a position" },
    engine: ENGINE_OPTION,
  },
};

/**
 * @param {string} engine
 * @param {string} style
 * @param {number} milliseconds
 * @param {string} path
 */
function solve(engine, style, milliseconds, path) {
  const options = ["--style", style, "--movetime", String(milliseconds), "--threads", "1"];
  const { error, status, stdout } = spawnSync(engine, ["analyse", ...options, "--", path], {
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (error) throw new Error(`${engine} could not be run: ${/** @type {NodeJS.ErrnoException} */ (error).code}`);
  if (status !== 0) throw new Error(`${engine} failed on ${path}`);
  const solved = /^Solved (\d+ of \d+)/m.exec(stdout);
  if (!solved) throw new Error(`${path}: has no bm or am test`);
  return solved[1];
}

await run(COMMAND, async (values, paths) => {
  if (paths.length !== 1) throw new UsageError("name one EPD file");
  const milliseconds = wholeNumber(values, "movetime", 3_600_000);
  for (const style of ["1978", "improved"]) {
    console.log(`${style}: ${solve(values.engine, style, milliseconds, paths[0])} solved`);
  }
  return true;
});
