// The page's own controls do what they say, the second time too.
import assert from "node:assert/strict";

import { until } from "../support/until.js";
import { SMALL, visitTest } from "./visit.js";

visitTest("More on the card that is picked shows its choices", { device: SMALL }, async (visit) => {
  await visit.choose("More for SARGON chess");
  const { y, height } = await visit.button("Quick game").boundingBox();
  assert.ok(y >= 0 && y + height <= SMALL.viewport.height);
  assert.doesNotMatch(visit.page.url(), /#sargon/);
});

visitTest("after a reload, the switch shows whether the screen is full", {}, async (visit) => {
  for (let time = 0; time < 2; time++) {
    await visit.choose("Settings");
    await visit.choose("Full screen off");
    await visit.button("Full screen on").waitFor();
    assert.ok(await visit.page.evaluate(() => document.fullscreenElement !== null));
    await visit.reload();
    await visit.page.locator("#front").waitFor();
    assert.equal(await visit.page.getByRole("alert").innerText(), "");
  }
});

for (const [look, name, device] of [["Play", "laptop"], ["Original", "laptop"], ["Play", "touch screen", SMALL]]) {
  visitTest(`Invaders has the keys again after a dialog, and Tab unpauses: ${look}, ${name}`, { device, speed: 1 }, async (visit) => {
    const { keyboard } = visit.page;
    const dialog = visit.page.getByRole("dialog");
    await visit.choose(`${look} Invaders`);
    await visit.choose("Start");
    await visit.button("Menu").focus();
    await keyboard.press("Enter");
    await dialog.waitFor();
    await keyboard.press("Escape");
    await keyboard.press(" ");
    assert.equal(await dialog.count(), 0);
    await keyboard.press("Tab");
    await dialog.waitFor();
    await keyboard.press("Tab");
    assert.equal(await dialog.count(), 0);
  });
}

// Runs in the page: two taps at once, the second on whatever the first has brought there.
function tapTwice([first, second]) {
  for (const element of [first, second].map((name) => () =>
    [...document.querySelectorAll("#stage button")].find((button) => button.textContent.trim() === name))) {
    element().dispatchEvent(new PointerEvent("pointerdown", { bubbles: true, isPrimary: true }));
    element().click();
  }
}

visitTest("a double tap on Yes plays no cell", { hash: "#cube", device: SMALL }, async (visit) => {
  for (const answer of ["Continue", "Level 1"]) await visit.choose(answer);
  await visit.page.evaluate(tapTwice, ["Yes", "B2"]);
  await visit.choose("C7");
  await visit.hear(/You play/);
  assert.match(await visit.heard(), /You play C7/);
  assert.doesNotMatch(await visit.heard(), /You play B2/);
});

visitTest("a name's field shows what will be stored", { hash: "#tictactoe", device: SMALL }, async (visit) => {
  const field = visit.page.getByLabel("Name");
  await visit.choose("Start");
  await field.fill("Ann");
  await visit.reload();
  await until(async () => (await field.inputValue()) === "Ann");
  await field.fill("Annie Иванова");
  await visit.choose("Enter");
  await until(() => visit.isMyMove());
  await visit.cell("5").tap();
  await until(async () => /name1 "Annie Иванова"/.test(await visit.storedGames()));
});

function fakeOddGamepad() {
  window.pad = { mapping: "", axes: [0, 0], buttons: Array.from({ length: 16 }, (_, i) => ({ pressed: i > 0 })) };
  navigator.getGamepads = () => [window.pad];
}

visitTest("of a gamepad with an unknown layout, only the stick and the first button count",
  { prepare: fakeOddGamepad, speed: 1 }, async ({ page }) => {
    await page.evaluate(() => {
      window.pad.axes[0] = 1;
      dispatchEvent(new Event("gamepadconnected"));
    });
    await page.locator("article.picked", { hasText: "Tic-tac-toe" }).waitFor();
    assert.equal(await page.getByRole("dialog").count(), 0);
  });

visitTest("a Russian layout answers and moves", { hash: "#sargon" }, async (visit) => {
  await visit.page.evaluate(() => {
    for (const [key, code] of [["н", "KeyY"], ["ц", "KeyW"], ["1"], ["у", "KeyE"], ["2"], ["-"], ["у", "KeyE"], ["4"]]) {
      document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, code, bubbles: true }));
    }
  });
  await visit.hear(/You play e4/);
});
