// The chess partner in a browser, where a search shares its one thread with the page.
import assert from "node:assert/strict";

import { until } from "../support/until.js";
import { SMALL, visitTest } from "./visit.js";

const GAME = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

visitTest("a game on the clock pauses with the menu, is lost on time, and is rated", { speed: 10 }, async (visit) => {
  const { page } = visit;
  await visit.choose("Play SARGON chess");
  await visit.set("Clock", "1 min");
  await visit.choose("Start");
  await visit.move("e2", "e4");
  await visit.hear(/SARGON plays/);
  await visit.choose("Menu");
  await page.getByRole("heading", { name: "Paused" }).waitFor();
  // In the page's own time, this is more than the clock has.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 70_000)));
  assert.doesNotMatch(await visit.heard(), /ten seconds left|on time/);
  await visit.choose("Continue");
  await visit.hear(/Less than ten seconds left.*a win on time for SARGON, rated 600/);
  await page.getByText("Your rating: 400 (-200)").waitFor();
  await visit.choose("Menu");
  await visit.choose("Scores");
  await page.getByRole("img", { name: "A graph: 600, 400" }).waitFor();
});

visitTest("a review, a retry and a variation by touch, which a reload keeps", { device: SMALL }, async (visit) => {
  await visit.choose("Play SARGON chess");
  await visit.choose("Start");
  await visit.openFile("game.pgn", GAME);
  await visit.choose("Review");
  await visit.hear(/Black: accuracy \d+%\. \d inaccurac\w+, 0 mistakes, 1 blunder/);
  await until(async () => (await visit.heard()).includes("Nf6??: A blunder") || visit.choose("Errors"), () => visit.heard());
  await visit.choose("Retry");
  await visit.move("g7", "g6");
  await visit.hear(/3\.\.\. g6: Yes/);

  await visit.choose("Analysis");
  await visit.move("d8", "e7");
  await visit.hear(/Black plays Qe7.*Depth \d+\./);
  await until(async () => /@5:d8e7/.test(await visit.storedGames()));
  await visit.reload();
  await visit.page.getByRole("gridcell", { name: "e7, black queen" }).waitFor();
  await visit.choose("Why");
  await visit.hear(/SARGON of 1978 chooses .*Pins \(PINFND\)/);
  assert.equal(await visit.page.locator("#table").getAttribute("data-cuts"), "0");
});

visitTest("an opening is found by typing, and two people play on from it", {}, async (visit) => {
  const { page } = visit;
  await visit.choose("Play SARGON chess");
  await visit.set("Opponent", "Friend");
  await page.getByRole("textbox", { name: "Black" }).fill("Иван");
  await visit.choose("Opening");
  await page.getByLabel("Find a name").fill("ruy");
  await visit.choose("Ruy Lopez");
  await visit.choose("Start");
  await visit.hear(/Иван to move/);
  await visit.move("a7", "a6");
  await page.getByText("Ruy Lopez: Morphy Defence").waitFor();
});
