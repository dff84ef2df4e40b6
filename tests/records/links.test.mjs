// Links on the command line and in text.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";

import { test } from "./rig.mjs";

const SITE = "https://example.org/play/";
const seated = (moves) => `#cube&v=1&players=2&moves=${moves}&id=c6pvjgb4&date=2026-12-30&seat=second&done`;

test("a link stands for a file, and the answer leads to the same site", (home) => {
  const { out } = home.run(`--load ${SITE}${seated("B5")}`, "A1\nlink\n");
  assert.match(out, /^https:\/\/example\.org\/play\/#cube&v=1&.*&moves=B5_A1&id=c6pvjgb4&.*seat=first&done$/m);
  assert.match(home.run("cube", `open ${seated("B5_A1_C9")}\nA2\nlink\n`).out, /^#cube&.*moves=B5_A1_C9_A2&/m);
  assert.match(home.run("games").out, /^c6pvjgb4\t[^\n]*\t4\n$/);
});

test("a bad link is refused with its cause and status 1", (home) => {
  const { status, err } = home.run("--load #sargon&v=1&moves=e4_e6_Ke3&done");
  assert.equal(status, 1);
  assert.match(err, /move 3, Ke3/);
});

test("a link in a saved message is read, in UTF-16 too, and one in a PGN tag is not", (home) => {
  const link = `${SITE}#sargon&v=1&moves=d4_f5&done`;
  const replay = (contents) => {
    writeFileSync(join(home.path, "mail.txt"), contents);
    return home.run("replay mail.txt").out;
  };
  assert.match(replay(Buffer.from(`\ufeffLook at this:\r\n${link}\r\n`, "utf16le")), /Black plays f5/);
  assert.match(replay(`[Site "${link}"]\n\n1. e4 c5 *\n`), /Black plays c5/);
});

test("a semicolon hides a link only where it begins a PGN comment", (home) => {
  const replay = (/** @type {string} */ before) => {
    writeFileSync(join(home.path, "mail.txt"), `${before} #sargon&v=1&moves=d4_f5&done\n`);
    return home.run("replay mail.txt").out;
  };
  assert.match(replay("Your move ;)"), /Black plays f5/);
  assert.match(replay("1. e4 c5 ;"), /Black plays c5/);
});
