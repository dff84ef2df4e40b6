// The set-ups that docs/engine.md gives for xboard and lichess-bot, taken from its own text.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import process from "node:process";
import { createInterface } from "node:readline";
import { test } from "node:test";

const SARGON = process.argv[2];
const MANUAL = readFileSync(new URL("../../docs/engine.md", import.meta.url), "utf8");
process.env.PATH = `${dirname(SARGON)}:${process.env.PATH}:/usr/games`;

/** The lines of thought that polyglot, started as by -fUCI, hands to xboard before a move. */
async function thinkingShown(command) {
  const polyglot = spawn("polyglot", ["-noini", "-ec", command]);
  polyglot.stdin.write("xboard\nprotover 2\nnew\npost\nforce\n");
  polyglot.stdin.write("usermove a2a3\nusermove e7e5\nsd 3\ngo\n");
  const lines = [];
  for await (const line of createInterface({ input: polyglot.stdout })) {
    if (/^\d/.test(line)) lines.push(line);
    if (line.startsWith("move ")) polyglot.stdin.end("quit\n");
  }
  return lines;
}

test("xboard is shown only true lines", async () => {
  const commands = [...MANUAL.matchAll(/^ +xboard -fcp '?(.*?)'? -fUCI/gm)];
  assert.ok(commands.length > 0);
  for (const [, command] of commands) {
    const lines = await thinkingShown(command);
    assert.ok(lines.length > 0);
    for (const line of lines) assert.match(line, /^[1-3] [-+]\d+ \d+ [1-9]\d*\s+[a-hKQRBN]/);
  }
});

test("lichess-bot's options are all offered, and taken without a remark", () => {
  const [, block] = /^ {2}uci_options:\n((?: {4}.*\n)+)/m.exec(MANUAL);
  const options = [...block.matchAll(/^ +(.+?): "?([^"\s]+)/gm)];
  const settings = options.map(([, name, value]) => `setoption name ${name} value ${value}\n`);
  const input = `uci\n${settings.join("")}isready\ngo wtime 1000 btime 1000\n`;
  const { stdout } = spawnSync(SARGON, { input, encoding: "utf8" });
  for (const [, name] of options) assert.ok(stdout.includes(`option name ${name} type `), name);
  assert.match(stdout, /^uciok\nreadyok\n[^]* wdl \d+ \d+ \d+ [^]*^bestmove [a-h]/m);
});
