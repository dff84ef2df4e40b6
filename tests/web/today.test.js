// The Today look in a browser: by pointer and finger, at every size, and as the system likes it.
import assert from "node:assert/strict";

import { until } from "../support/until.js";
import { DESKTOP, LOW, SMALL, visitTest } from "./visit.js";

const TITLES = ["SARGON chess", "Tic-tac-toe", "3D Noughts", "Invaders"];
const LARGE = { viewport: { width: 3840, height: 2160 } };

async function begin(visit, title) {
  await visit.choose(`Play ${title}`);
  if (title === TITLES[0]) await visit.set("Opponent", "1978");
  await visit.choose("Start");
}

async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

function brightness({ page }) {
  return page.locator("#table canvas").evaluate((canvas) => {
    const copy = new OffscreenCanvas(2, 2).getContext("2d");
    copy.drawImage(canvas, 0, 0);
    return copy.getImageData(1, 1, 1, 1).data[1];
  });
}

visitTest("a newcomer drags a piece after two clicks, and both looks show that game", {}, async (visit) => {
  const { page } = visit;
  await visit.choose("Play SARGON chess");
  await visit.choose("Start");
  await dragFromTo(visit, await middleOf(visit.cell("e2")), await middleOf(visit.cell("e4")));
  await page.mouse.up();
  const [, piece, from, to] = await visit.hear(/You play e4.*SARGON plays \w+: (\w+) from (..) to (..)/);
  await visit.choose("1. e4");
  await page.getByRole("gridcell", { name: `${from}, black ${piece}` }).waitFor();
  await visit.choose("Original");
  await page.locator("#stage").getByRole("gridcell", { name: `${to}, black ${piece}` }).waitFor();
  await page.keyboard.press("F7");
  await visit.reload();
  await page.locator("#table").getByRole("gridcell", { name: `${to}, black ${piece}` }).waitFor();
  await visit.choose("Menu");
  assert.equal((await visit.download("Screenshot")).readUInt32BE(16), DESKTOP.viewport.width);
});

async function dragFromTo({ page: { mouse } }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
}

const CANCELLATIONS = {
  async "a right-click"({ mouse }) {
    await mouse.down({ button: "right" });
    await mouse.up({ button: "right" });
  },
  "the system": (page) => page.locator("#table").dispatchEvent("pointercancel", { isPrimary: true }),
};

for (const [name, cancel] of Object.entries(CANCELLATIONS)) {
  visitTest(`a drag or a press that ${name} cancels changes nothing`, { speed: 1 }, async (visit) => {
    const { page } = visit;
    const dragAndCancel = async (from, to) => {
      await dragFromTo(visit, await middleOf(from), await middleOf(to));
      await cancel(page);
      await page.mouse.up();
    };
    await visit.choose("Play SARGON chess");
    await visit.choose("Set up");
    await dragAndCancel(visit.cell("a2"), visit.cell("a4"));
    await dragAndCancel(visit.button("Clear"), visit.button("Clear"));
    assert.match(await visit.cell("a2").getAttribute("aria-label"), /white pawn/);
    assert.match(await visit.cell("a4").getAttribute("aria-label"), /empty/);
  });
}

for (const look of ["Today", "Original"]) {
  visitTest(`after a right-click has cancelled one move, another can be made: ${look}`, {}, async (visit) => {
    const { page } = visit;
    await begin(visit, "SARGON chess");
    if (look === "Original") await visit.choose(look);
    await dragFromTo(visit, await middleOf(visit.cell("e2")), await middleOf(visit.cell("e4")));
    await CANCELLATIONS["a right-click"](page);
    await page.mouse.up();
    await dragFromTo(visit, await middleOf(visit.cell("d2")), await middleOf(visit.cell("d4")));
    await page.mouse.up();
    assert.equal((await visit.hear(/You play (\w+)/))[1], "d4");
  });
}

visitTest("a reload on a touch screen marks no cell", { device: SMALL }, async (visit) => {
  await begin(visit, "SARGON chess");
  for (const square of ["e2", "e4"]) await visit.cell(square).tap();
  await visit.hear(/SARGON plays/);
  await visit.reload();
  await visit.cell("e2").waitFor();
  assert.equal(await visit.page.locator("[role=gridcell]:focus-visible, .steered").count(), 0);
  await visit.page.keyboard.press("ArrowUp");
  await visit.page.locator("[role=gridcell]:focus").waitFor();
});

visitTest("a phone starts a match with names in any script, and is told who won", { device: SMALL }, async (visit) => {
  const { page } = visit;
  await visit.choose("Play Tic-tac-toe");
  await page.getByRole("radio", { name: "Two" }).check();
  await page.getByLabel("Points to win").selectOption("1");
  await page.getByLabel("Name of X").fill("Zoë Sørensen");
  await page.getByLabel("Name of O").fill("Иван");
  await visit.choose("Timer on");
  await visit.choose("Start");
  for (const cell of "142596") {
    await until(() => visit.isMyMove());
    await visit.cell(cell).tap();
  }
  await page.getByText("Иван wins. 1 point to 0").waitFor();
  await visit.choose("New game");
  assert.equal(await page.getByLabel("Name of X").inputValue(), "Zoë Sørensen");
});

// Runs in the page: the faults of whatever can be touched just now.
function findLayoutFaults() {
  const scope = document.querySelector("dialog[open]") ?? document.querySelector("main:not([hidden])");
  const targets = [...scope.querySelectorAll("button, select, input:not([type=radio]), [role=radiogroup] label, #table [role=gridcell]")]
    .map((element) => ({ element, box: element.getBoundingClientRect() }))
    .filter(({ box }) => box.width > 0);
  const nameOf = ({ element }) => element.getAttribute("aria-label") ?? element.textContent;
  const sticks = ({ element }) => element.parentElement.matches("dialog :has(> .primary)");
  const faults = Number(scope.dataset.cuts) > 0 ? ["a drawn text is cut"] : [];
  targets.forEach((one, index) => {
    const { left, right, top, bottom, width, height } = one.box;
    if (left < -1 || right > innerWidth + 1) faults.push(`${nameOf(one)} is off the screen`);
    if (Math.min(width, height) < 43.5 && !one.element.matches("[role=gridcell], #keypad *") && !/^\d+\./.test(nameOf(one))) {
      faults.push(`${nameOf(one)} is ${width}x${height}`);
    }
    for (const other of targets.slice(0, index)) {
      const across = Math.min(right, other.box.right) - Math.max(left, other.box.left);
      const down = Math.min(bottom, other.box.bottom) - Math.max(top, other.box.top);
      if (across > 1 && down > 1 && sticks(one) === sticks(other)) faults.push(`${nameOf(one)} is on ${nameOf(other)}`);
    }
  });
  for (const element of scope.querySelectorAll(":is(h1, h2, button, .status):not(#table *)")) {
    if (element.scrollWidth > element.clientWidth + 1 && element.clientWidth > 1) faults.push(`${element.textContent} is cut`);
  }
  return faults;
}

for (const [size, device] of Object.entries({ upright: SMALL, sideways: LOW, laptop: DESKTOP, "4K": LARGE })) {
  visitTest(`nothing overlaps, is cut or is too small: ${size}`, { device, speed: 1 }, async (visit) => {
    const check = async (screen) => assert.deepEqual([screen, await visit.page.evaluate(findLayoutFaults)], [screen, []]);
    await check("the front page");
    for (const title of device === LARGE ? TITLES.slice(0, 1) : TITLES) {
      await visit.choose(`Play ${title}`);
      await check(`the dialog of ${title}`);
      await visit.choose("Start");
      await check(title);
      await visit.choose("Original");
      if (title === "Invaders") await visit.choose("Continue");
      await check(`the original ${title}`);
      await visit.choose("Menu");
      await check(`the menu of ${title}`);
      await visit.choose("Games");
    }
  });
}

for (const [size, device] of Object.entries({ upright: SMALL, sideways: LOW })) {
  visitTest(`a phone shows all four games without scrolling: ${size}`, { device }, async (visit) => {
    for (const card of await visit.page.getByRole("article").all()) {
      const { y, height } = await card.boundingBox();
      assert.ok(y >= 0 && y + height <= device.viewport.height);
    }
  });
}

visitTest("the front page and dialogs grow with the window, and still follow the zoom", {}, async (visit) => {
  const { page } = visit;
  const heightAt = async (name, viewport) => {
    await page.setViewportSize(viewport);
    await until(() => page.evaluate((width) => innerWidth === width, viewport.width));
    return (await visit.button(name).boundingBox()).height;
  };
  for (const name of ["Play SARGON chess", "Start"]) {
    const large = await heightAt(name, LARGE.viewport);
    // At a zoom of 200%, the same window has half as many of the page's pixels.
    const zoomed = 2 * (await heightAt(name, { width: 1920, height: 1080 }));
    const plain = await heightAt(name, DESKTOP.viewport);
    assert.ok(large > 2.2 * plain && zoomed > 1.05 * large, `${[plain, large, zoomed]}`);
    await visit.choose(name);
  }
});

visitTest("a dark system gets a dark table", { device: { ...DESKTOP, colorScheme: "dark" } }, async (visit) => {
  await begin(visit, "3D Noughts");
  assert.ok((await brightness(visit)) < 50);
  assert.equal(await visit.page.locator("html.light").count(), 0);
});

visitTest("colours follow the system at once", { needs: "a change of colour scheme" }, async (visit) => {
  await begin(visit, "3D Noughts");
  assert.ok((await brightness(visit)) > 200);
  await visit.page.emulateMedia({ colorScheme: "dark" });
  await until(async () => (await brightness(visit)) < 50);
  assert.equal(await visit.page.locator("html.light").count(), 0);
});

// Runs in the page.
function countPaintings() {
  window.paintings = 0;
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    window.paintings++;
    clearRect.apply(this, box);
  };
}

visitTest("with reduced motion a move is painted at once, and then nothing is",
  { prepare: countPaintings, speed: 1, device: { ...DESKTOP, reducedMotion: "reduce" } }, async (visit) => {
    const { page } = visit;
    await visit.choose("Play Tic-tac-toe");
    await page.getByRole("radio", { name: "Two" }).check();
    await visit.choose("Timer on");
    await visit.choose("Start");
    await page.evaluate(() => (window.paintings = 0));
    await page.keyboard.press("5");
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 500)));
    assert.equal(await page.evaluate(() => window.paintings), 1);
  });

visitTest("a finger steers Invaders, and a second one opens the menu", { device: SMALL, speed: 2 }, async (visit) => {
  const fingers = await visit.fingers();
  for (const look of ["Play", "Original"]) {
    await visit.choose(`${look} Invaders`);
    await visit.choose(look === "Play" ? "Start" : "Continue");
    const [x, y] = look === "Play" ? [20, 300] : await middleOf(visit.button("Fire"));
    const [across, down] = await middleOf(visit.button("Menu"));
    const [first, second] = [{ id: 0, x, y }, { id: 1, x: across, y: down }];
    await fingers.down(first);
    await visit.page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1000)));
    await fingers.down(second);
    await fingers.up(second);
    await visit.page.getByRole("dialog").waitFor();
    await fingers.up(first);
    assert.match((await visit.download("Save the game as a file")).toString(), /LF\d/);
    await visit.choose("Games");
  }
});

visitTest("a high score in Arcade takes a name, which a reload does not lose", {}, async (visit) => {
  const { page } = visit;
  await visit.choose("Play Invaders");
  await page.getByRole("radio", { name: "Arcade" }).check();
  await visit.choose("Start");
  await page.keyboard.down(" ");
  await page.getByLabel("Your name").waitFor();
  await page.keyboard.up(" ");
  await page.keyboard.type("Ann Lee");
  await visit.reload();
  await visit.choose("Name");
  assert.equal(await page.getByLabel("Your name").inputValue(), "Ann Lee");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await visit.choose("Menu");
  assert.match((await visit.download("Save the game as a file")).toString(), /arcade yes\nname "Ann Lee"/);
});
