// What the benchmarks share for taking times.
import { performance } from "node:perf_hooks";

/** @param {number[]} numbers */
export function median(numbers) {
  return [...numbers].sort((a, b) => a - b)[numbers.length >> 1];
}

/**
 * In milliseconds.
 * @param {() => unknown} work
 */
export async function time(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
