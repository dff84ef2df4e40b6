// Runs each command line of release 1 on the program given, in a home of its own. The table's
// opening comment says what its columns mean.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const PROGRAM = resolve(process.argv[2]);
const FROZEN = fileURLToPath(new URL("../data/release-1", import.meta.url));
const TIMEOUT_MS = 120_000;

const [, ...rows] = readFileSync(join(FROZEN, `${basename(PROGRAM)}-commands.tsv`), "utf8")
  .split("\n")
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => line.split("\t"));

/** A|B in a word stands for one command line with A and another with B. */
function spellings(command) {
  const found = /[^ |]+(\|[^ |]+)+/.exec(command);
  if (!found) return [command];
  return found[0].split("|").flatMap((word) => spellings(command.replace(found[0], word)));
}

function run(command, input) {
  const home = mkdtempSync(join(tmpdir(), "release-1-"));
  try {
    cpSync(join(FROZEN, "inputs"), home, { recursive: true });
    return spawnSync("sh", ["-c", command], {
      cwd: home,
      env: { PATH: `${dirname(PROGRAM)}:${process.env.PATH}`, HOME: home, LC_ALL: "C.UTF-8" },
      input: input === "-" ? "" : `${input.replaceAll(";", "\n")}\n`,
      encoding: "utf8",
      timeout: TIMEOUT_MS,
    });
  } finally {
    rmSync(home, { recursive: true });
  }
}

for (const [commands, input, expectedStatus, part] of rows) {
  for (const command of spellings(commands)) {
    test(command, () => {
      const { status, stdout, stderr } = run(command, input);
      assert.equal(status, Number(expectedStatus), stderr);
      assert.ok((stdout + stderr).includes(part), `no '${part}' in:\n${stdout}${stderr}`);
    });
  }
}
