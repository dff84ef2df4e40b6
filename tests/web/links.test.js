// Links in the address bar, and what the page does to keep the player's games.
import assert from "node:assert/strict";

import { until } from "../support/until.js";
import { PAGE_URL } from "./browser.js";
import { SMALL, visitTest } from "./visit.js";

const hashOf = (visit) => visit.page.evaluate(() => location.hash);
const goTo = (visit, hash) => visit.page.evaluate((to) => (location.hash = to), hash);
const stands = (visit, name) => visit.page.getByRole("gridcell", { name }).waitFor();

function keepCopies() {
  Object.defineProperty(navigator, "clipboard", { value: { writeText: async (text) => (window.copied = text) } });
}

visitTest("Share puts the game in the address, and another tab opens it", { prepare: keepCopies }, async (visit, openTab) => {
  await visit.choose("Play SARGON chess");
  await visit.set("Opponent", "Friend");
  await visit.choose("Start");
  await visit.move("e2", "e4");
  await visit.hear(/e4/);
  await visit.choose("Menu");
  await visit.choose("Share");
  await visit.choose("Copy the link");
  const hash = await hashOf(visit);
  assert.match(hash, /^#sargon&v=1&.*&moves=e4&done$/);
  assert.equal(await visit.page.evaluate(() => window.copied), PAGE_URL + hash);
  await stands(await openTab(hash), "e4, white pawn");
});

visitTest("a reload keeps the moves made after a link, and Games clears the address",
  { hash: "#sargon&v=1&players=2&moves=d4&done", device: SMALL }, async (visit) => {
    await visit.move("d7", "d5");
    await until(async () => (await hashOf(visit)) === "#sargon");
    await visit.reload();
    await stands(visit, "d5, black pawn");
    await goTo(visit, "#cube&v=1&players=2&moves=B5&done");
    await stands(visit, /^B5, O/);
    await visit.choose("Menu");
    await visit.choose("Games");
    await visit.page.locator("#front").waitFor();
    assert.equal(await hashOf(visit), "");
  });

visitTest("a link that is cut short is refused, and names in one stay text", {}, async (visit) => {
  await goTo(visit, "#sargon&v=1&moves=e4_e");
  await visit.page.getByRole("dialog").getByText(/cut short/).first().waitFor();
  await visit.choose("OK");
  await goTo(visit, `#sargon&v=1&players=2&name1=${encodeURIComponent("<img src=x>")}&moves=e4_e5&done`);
  await visit.hear(/<img src=x>/);
  assert.equal(await visit.page.locator("img").count(), 0);
});

visitTest("the answer to a link goes on with the same game", {}, async (visit) => {
  await visit.choose("Play SARGON chess");
  await visit.set("Opponent", "Friend");
  await visit.choose("By link");
  await visit.move("e2", "e4");
  await visit.page.getByRole("heading", { name: "Share" }).waitFor();
  const sent = await hashOf(visit);
  await visit.reload();
  await stands(visit, "e4, white pawn");
  await goTo(visit, sent.replace("moves=e4", "moves=e4_c5").replace("seat=second", "seat=first"));
  await stands(visit, "c5, black pawn");
  await visit.move("g1", "f3");
  await until(async () => /moves=e4_c5_Nf3&.*seat=second/.test(await hashOf(visit)));
  await until(async () => /Nf3/.test(await visit.storedGames()));
  assert.equal((await visit.storedGames()).length, 1);
});

function promiseToKeep() {
  navigator.storage.persist = async () => (window.asked = true);
}

visitTest("lasting storage is asked for once there is a game, and until then a backup is advised",
  { prepare: promiseToKeep }, async (visit) => {
    const advice = visit.page.getByText(/The browser may clear them/);
    await advice.waitFor();
    assert.equal(await visit.page.evaluate(() => window.asked), undefined);
    await goTo(visit, "#cube&v=1&players=2&moves=B5&done");
    await visit.cell("A1").click();
    await until(() => visit.page.evaluate(() => window.asked));
    await goTo(visit, "#");
    assert.match(String(await visit.download("Save a backup")), /^zedcade backup 1\n[^]*B5 A1/);
    assert.equal(await advice.count(), 0);
  });
