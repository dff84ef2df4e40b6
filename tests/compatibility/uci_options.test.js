// Every UCI option of release 1 is still announced as it was then, and takes the same values.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import process from "node:process";
import { test } from "node:test";

const FROZEN = new URL("../data/release-1/uci-options.txt", import.meta.url);

/** @param {string[]} commands */
function answers(commands) {
  const input = `${commands.join("\n")}\n`;
  const { status, stdout } = spawnSync(process.argv[2], { input, encoding: "utf8" });
  assert.equal(status, 0);
  return stdout.split("\n");
}

/** Each choice, or the default and both ends of the range. */
function valuesOf(line) {
  if (line.includes(" type check ")) return ["true", "false"];
  return [...line.matchAll(/ (?:default|var|min|max) (\S+)/g)].map((found) => found[1]);
}

const announced = answers(["uci"]);

for (const line of readFileSync(FROZEN, "utf8").trimEnd().split("\n")) {
  const name = /^option name (.*) type /.exec(line)[1];
  test(name, () => {
    assert.ok(announced.includes(line), line);
    for (const value of valuesOf(line)) {
      // A value that is refused or changed draws a remark first.
      const said = answers([`setoption name ${name} value ${value}`, "isready", "go depth 1"]);
      assert.equal(said[0], "readyok");
      assert.match(said.at(-2), /^bestmove [a-h][1-8][a-h][1-8]/);
    }
  });
}
