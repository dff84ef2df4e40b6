// Every way in reads a chess file as the same games, and tells of the same doubts.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { CHESS_FILES, bytesOf, furtherTags, mainLines } from "../support/chess_files.js";
import { test } from "./rig.mjs";

const DUTCH = "1. e4 e5 2. Pf3 Pc6 3. Pc3 Pf6 *\n";

/** @param {string} command */
const sargon = (command) => `'${process.env.SARGON}' ${command}`;

/** @param {{status: number | null, err: string}} outcome @param {RegExp | undefined} doubt */
function assertTells({ status, err }, doubt) {
  assert.equal(status, 0, err);
  assert.match(err, doubt ?? /^$/);
}

for (const { kind, text, games, holds, doubt, isPosition } of CHESS_FILES) {
  test(kind, (home) => {
    writeFileSync(join(home.path, "in.pgn"), bytesOf(text));
    for (const command of isPosition ? ["review"] : ["review", "analyse --depth 1"]) {
      const annotated = home.shell(sargon(`${command} in.pgn`));
      assertTells(annotated, doubt);
      assert.deepEqual(mainLines(annotated.out), games, command);
      assert.ok(annotated.out.includes(holds ?? ""), command);
    }

    games.forEach((game, i) => {
      const loaded = home.run(`--load in.pgn --game ${i + 1} --text`, "pgn\n");
      assertTells(loaded, doubt);
      const replayed = home.run(`replay in.pgn --game ${i + 1} --text`);
      assertTells(replayed, doubt);
      const played = [...replayed.out.matchAll(/ plays ([^:]+):/g)].map((match) => match[1]);
      assert.equal(played.join(" "), game);
      assert.deepEqual(mainLines(loaded.out.slice(loaded.out.indexOf("[Event"))), [game]);
    });

    assertTells(home.run("games add in.pgn"), doubt);
    const stored = home.games().map(({ path }) => readFileSync(path, "utf8")).join("");
    assert.deepEqual(mainLines(stored).sort(), [...games].sort());
    assert.ok(stored.includes(holds ?? ""));
    assertTells(home.run("games"), undefined);
  });
}

test("an option settles the piece letters and the encoding", (home) => {
  writeFileSync(join(home.path, "in.pgn"), bytesOf(`[White "Dvo\xF8\xE1k"]\n${DUTCH}`));
  const commands = [sargon("analyse --depth 1"), sargon("review"), '"$ZEDCADE" games add',
    '"$ZEDCADE" replay --text', '"$ZEDCADE" --text --load'];
  for (const command of commands) {
    assertTells(home.shell(`${command} in.pgn`), /--piece-letters[^]*--encoding/);
    assertTells(home.shell(`${command} in.pgn --piece-letters dutch --encoding windows-1250`), undefined);
  }
  const { out } = home.shell(sargon("review in.pgn --piece-letters english --encoding windows-1252"));
  assert.deepEqual(mainLines(out), ["e4 e5 f3 c6 c3 f6"]);
  assert.match(out, /Dvoøák/);
});

test("typed moves take the piece letters of the flag or the settings", (home) => {
  const play = (/** @type {string} */ flags, /** @type {string} */ moves) =>
    home.run(`sargon --text --level 1 ${flags}`, moves).out;
  assert.match(play("", "Sf3\n"), /Cannot play Sf3: not a move with the piece letters that are set/);
  assert.match(play("--piece-letters russian", "Кf3\n"), /You play Nf3/);
  assert.match(play("", "Pf3\n"), /You play f3/);

  const folder = join(home.path, ".config/zedcade");
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "settings.txt"), "zedcade settings 1\npiece-letters dutch\nend\n");
  assert.match(play("", "Pf3\nNc3\n"), /You play Nf3[^]*You play Nc3/);
});

test("further tags are written in ASCII order, and a move has one evaluation", (home) => {
  writeFileSync(join(home.path, "in.pgn"),
    '[WhiteElo "1500"]\n[ECO "C20"]\n[BlackElo "1400"]\n\n1. e4 {[%eval 0.18] [%clk 0:03:00]} e5 {[%eval 0.2]} 1-0\n');
  const annotated = ["analyse --depth 1", "review"].map((command) => home.shell(sargon(`${command} in.pgn`)).out);
  for (const pgn of annotated) {
    assert.equal(pgn.match(/\[%eval /g)?.length, 2);
    assert.match(pgn, /\[%oldeval 0.18\] \[%clk 0:03:00\]/);
  }

  const opened = home.run("--load in.pgn --text", "pgn\n").out;
  home.run("games add in.pgn");
  for (const pgn of [...annotated, opened, home.run(`games show ${home.games()[0].id}`).out]) {
    const further = furtherTags(pgn);
    assert.ok(further.length >= 3);
    assert.deepEqual(further, [...further].sort());
  }
});

test("a control code in a file's name stays text", (home) => {
  const name = "a\u009B31m.pgn";
  writeFileSync(join(home.path, name), DUTCH);
  const commands = [sargon("analyse --depth 1"), sargon("review"), '"$ZEDCADE" games add',
    '"$ZEDCADE" replay --text', '"$ZEDCADE" --text --load'];
  const missing = commands.map((command) => home.shell(`${command} 'no-${name}'`));
  const typed = home.run("sargon --text", `open no-${name}\nsave new-${name}\n`);
  for (const { out, err } of [...missing, typed, home.run(`games add ${name}`)]) {
    assert.match(out + err, /a\?31m\.pgn/);
    assert.ok(!(out + err).includes("\u009B"));
  }
});
