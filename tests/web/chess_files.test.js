// The page reads a chess file as the programs do, and tells of the same doubts.
import assert from "node:assert/strict";

import { CHESS_FILES, bytesOf, mainLines } from "../support/chess_files.js";
import { until } from "../support/until.js";
import { visitTest } from "./visit.js";

async function onlyGame(visit, doubt) {
  if (doubt) {
    await visit.says(doubt);
    await visit.page.keyboard.press("Escape");
  }
  await visit.choose("Menu");
  return (await visit.download("Save the game as a file")).toString();
}

async function allGames(visit, count) {
  await visit.choose("Add them all to My games");
  await until(async () => (await visit.storedGames()).length === count);
  return (await visit.storedGames()).join("");
}

for (const { kind, text, games, holds, doubt } of CHESS_FILES) {
  visitTest(kind, {}, async (visit) => {
    await visit.openFile("in.pgn", bytesOf(text));
    const pgn = await (games.length > 1 ? allGames(visit, games.length) : onlyGame(visit, doubt));
    assert.deepEqual(mainLines(pgn).sort(), [...games].sort());
    assert.ok(pgn.includes(holds ?? ""));
  });
}

visitTest("the setting settles the piece letters", {}, async (visit) => {
  await visit.choose("Settings");
  await visit.choose(/^Chess: piece letters/); // from auto to english
  await visit.page.keyboard.press("Escape");
  await visit.openFile("in.pgn", "1. e4 e5 2. Pf3 Pc6 *");
  assert.deepEqual(mainLines(await onlyGame(visit)), ["e4 e5 f3 c6"]);
});
