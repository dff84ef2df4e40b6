// The tools that fit the Improved style's weights, given as the arguments.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";

const [SELF_PLAY, FIT_WEIGHTS] = process.argv.slice(2);
const folder = mkdtempSync(join(tmpdir(), "tuning-test-"));
process.on("exit", () => rmSync(folder, { recursive: true }));

const run = (program, ...words) => spawnSync(program, words, { encoding: "utf8" });

function fit(text) {
  writeFileSync(join(folder, "positions"), text);
  return run(FIT_WEIGHTS, join(folder, "positions"));
}

test("the games follow from the seed", () => {
  const { status, stdout } = run(SELF_PLAY, "1", "2", "300");
  assert.equal(status, 0);
  assert.match(stdout, /^(\S+ [wb] \S+ \S+ \d+ \d+;-?\d+;[012]\n){20,}$/);
  assert.equal(run(SELF_PLAY, "1", "2", "300").stdout, stdout);
  assert.notEqual(run(SELF_PLAY, "2", "2", "300").stdout, stdout);
});

test("a fit learns what decides the games, and is laid out as the committed table", () => {
  const { status, stdout } = fit("4k3/4p3/8/8/8/8/4P3/4K3 w;200;2\r\n4k3/4p3/8/8/8/8/4P3/4K3 b;-200;0\n".repeat(2000));
  assert.equal(status, 0);
  assert.ok(Number(/TERM_TEMPO\] = W\( *-?\d+, *(-?\d+)/.exec(stdout)[1]) > 100);
  const committed = readFileSync(new URL("../../src/engines/improved/weights.c", import.meta.url), "utf8");
  const shape = (text) => text.replace(/W\(.*?\)/g, "W");
  assert.equal(shape(stdout), shape(committed));
});

test("bad input is refused with its line and cause", () => {
  assert.match(fit("4k3/8/8/8/8/8/4P3/4K3 w;0;1\n8/8 w;0;1\n").stderr, /positions:2: .*8 ranks/);
  assert.match(fit("4k3/8/8/8/8/8/4P3/4K3 w;0;3\n").stderr, /positions:1: expected FEN;SCORE;POINTS/);
  assert.match(fit("").stderr, /0 positions are too few/);
  assert.equal(run(FIT_WEIGHTS, join(folder, "nowhere")).status, 1);
  assert.equal(run(SELF_PLAY, "1", "-2", "300").status, 2);
});
