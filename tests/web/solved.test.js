// The cube's orders and puzzles in a browser, where a search shares its one thread with the page.
import assert from "node:assert/strict";

import { until } from "../support/until.js";
import { SMALL, visitTest } from "./visit.js";

/** Of the puzzle that has not been answered. */
async function answerOf(visit) {
  const text = await until(async () => (await visit.storedGames()).find((game) => /\nanswer /.test(game) && !/\nresult /.test(game)));
  const cell = Number(/\nanswer (\d+)/.exec(text)[1]) - 1;
  return `${"ABC"[Math.floor(cell / 9)]}${(cell % 9) + 1}`;
}

visitTest("a streak of puzzles outlasts a reload, and ends with help", { device: SMALL }, async (visit) => {
  await visit.choose("Play 3D Noughts");
  await visit.set("Game", "Puzzle");
  await visit.set("Grade", "Hard");
  await visit.choose("Start");
  const answer = await answerOf(visit);
  await visit.reload();
  await visit.cell(answer).tap();
  await visit.hear(/Solved.*Streak: 1\. Best: 1/);
  await visit.choose("Next");
  await visit.choose("Menu");
  await visit.choose("Analyse");
  const [, best] = await visit.hear(/A win by \d lines? after (\w\d)\./);
  await visit.choose("Back");
  await visit.cell(best).tap();
  await visit.hear(/Solved.*Streak: 0\. Best: 1/);
  assert.equal(await visit.page.locator("#table").getAttribute("data-cuts"), "0");
});

visitTest("an order from a file changes the computer's move, as Why tells", {}, async (visit) => {
  await visit.choose("Play 3D Noughts");
  await visit.set("Scan order", "Your own");
  const choosing = visit.page.waitForEvent("filechooser");
  await visit.choose("Open a file");
  await (await choosing).setFiles({ name: "order.csv", mimeType: "text/csv", buffer: Buffer.from("C1,B5,A9\r\n") });
  await visit.page.getByText("It has your last list.").waitFor();
  await visit.choose("Start");
  for (const cell of ["A1", "A2"]) {
    await visit.cell(cell).click();
    await visit.hear(/The computer plays/);
  }
  await visit.choose("Why");
  await visit.hear(/It played A9\. Build\. A9 B5 C1 is the first line/);
});
