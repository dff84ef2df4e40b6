// Starts the program and joins it to the parts of the page.
import { servicesFor } from "./bridge.js";
import { Database } from "./database.js";
import { part } from "./dom.js";
import { acceptFiles } from "./files.js";
import { Front } from "./front.js";
import { offerKeeping } from "./keeping.js";
import { listenToKeys } from "./keyboard.js";
import { Menu } from "./menu.js";
import { listenToGamepads } from "./pads.js";
import { keepPlace, keptPlace } from "./place.js";
import { Program } from "./program.js";
import { Route } from "./route.js";
import { Stage } from "./stage.js";
import { storageServices } from "./storage.js";
import { followSurroundings } from "./surroundings.js";
import { Table } from "./table.js";
import { taps, watchTaps } from "./taps.js";
import { GAME_PICTURE, INPUT } from "./types.js";

const KEPT_ANNOUNCEMENTS = 20;

/** Says what went wrong outside the program, until the player's next touch or key.
 * @param {string} message */
function showWarning(message) {
  const warning = part("#warning");
  warning.textContent = message;
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => warning.replaceChildren(), { once: true });
  }
}

/** Each is added to a log, so that a screen reader says them all, however fast they come.
 * @param {string} text */
function announce(text) {
  const log = part("#announcements");
  log.appendChild(document.createElement("p")).textContent = text;
  if (log.children.length > KEPT_ANNOUNCEMENTS) log.children[0].remove();
  // All outside an open dialog is inert, and is not spoken.
  part("#menu .spoken").textContent = document.querySelector("#menu[open]") ? text : "";
}

/** @param {import("./types.js").Send} send @returns {import("./bridge.js").View} */
function makeView(send) {
  const [front, stage, table] = [new Front(send), new Stage(send), new Table(send)];
  const parts = [front, stage, table, new Menu(send), new Route(send)];
  let [announced, wasCovered, wasInGame] = [0, false, false];

  /** The focus is never left on nothing. After a dialog, an action game needs the keys at once.
   * @param {import("./types.js").Frame} frame */
  function settleFocus({ game, today, panel, steering }) {
    const focused = document.activeElement;
    const adrift = focused === document.body || focused?.closest("[hidden], dialog:not([open])");
    if (panel.menu) return;
    if (game >= 0 && (adrift || (wasCovered && (steering || taps.byPointer)))) (today ? table : stage).focus();
    else if (game < 0 && adrift && wasInGame) front.focus();
  }

  return {
    paint: (place, image) =>
      place === GAME_PICTURE ? stage.paint(image) : front.paint(place, image),
    painter: (place) => (place === GAME_PICTURE ? table.painter : front.painter(place)),
    show(frame) {
      document.documentElement.classList.toggle("light", !frame.dark);
      document.body.classList.toggle("steering", frame.steering);
      for (const each of parts) each.show(frame);
      settleFocus(frame);
      if (frame.announcements !== announced) announce(frame.announcement);
      [announced, wasCovered, wasInGame] = [frame.announcements, frame.panel.menu, frame.game >= 0];
    },
    warn: showWarning,
  };
}

/** Losing the focus makes the program pause and save, which is all the notice that a reload gives.
 * @param {Program} program */
function followFocus(program) {
  const loseFocus = () => program.send({ kind: INPUT.focusLost });
  addEventListener("blur", loseFocus);
  addEventListener("focus", () => program.send({ kind: INPUT.refresh }));
  for (const type of ["focus", "pointerdown", "keydown"]) {
    addEventListener(type, () => keepPlace(""));
  }
  addEventListener("pagehide", loseFocus);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) loseFocus();
    program.freeze(document.hidden);
  });
}

async function start() {
  const program = new Program();
  const send = program.send.bind(program);
  const database = new Database();
  const [module] =
    await Promise.all([Reflect.get(globalThis, "compiled"), database.open()]);
  await program.load(module,
    { ...servicesFor(program, makeView(send)), ...storageServices(program, database) });

  listenToKeys(send);
  listenToGamepads(send);
  acceptFiles(program.fileLimit, send, showWarning);
  offerKeeping(database, send);
  followFocus(program);
  followSurroundings(send);
  watchTaps();
  addEventListener("error", () => showWarning("Zedcade has stopped. Reload the page to go on."));
  database.onchange = () => send({ kind: INPUT.refresh });
  addEventListener("storage", ({ key }) => key?.startsWith("zedcade/") && database.onchange());
  program.start(keptPlace());
}

start().catch((error) => {
  showWarning(`Zedcade cannot start. It needs a browser from 2023 or later. (${error})`);
  throw error;
});
