#!/usr/bin/env node
// Adds up the parts of a match from the games that they saved.
import { readFileSync, statSync } from "node:fs";

import { UsageError, run } from "./command.js";
import { readGames, report } from "./results.js";

const MOST_BYTES = 256 * 2 ** 20;

const COMMAND = {
  about: "Reports on the games that match.js saved, as one match for each opponent.",
  operands: "PGN...",
  options: {},
};

/** @param {string} path */
function gamesIn(path) {
  try {
    const file = statSync(path);
    if (!file.isFile() || file.size > MOST_BYTES) {
      throw new Error(`not a plain file of at most ${MOST_BYTES / 2 ** 20} MB`);
    }
    const games = readGames(readFileSync(path, "utf8"));
    if (games.length === 0) throw new Error("holds no game");
    return games;
  } catch (error) {
    throw new Error(`${path}: ${error.message}`, { cause: error });
  }
}

await run(COMMAND, async (_, paths) => {
  if (paths.length === 0) throw new UsageError("name at least one PGN file");
  const games = paths.flatMap(gamesIn);
  console.log(report(games));
  return !games.some((game) => game.fault);
});
