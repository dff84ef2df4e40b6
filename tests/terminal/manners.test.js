// How the program treats its terminal: size, characters, colours, signals and the clipboard.
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "../support/until.js";
import { isRunning, paneTest, ZEDCADE } from "./pane.js";

const CHESS = { options: "sargon --level 1 --first human" };
const FEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const SEXTANT = /[\u{1FB00}-\u{1FB3B}]/u;
const COLOUR = /\[[0-9;]*([34][0-7]|[34]8;5;\d+)m/;

function modes(pane) {
  return pane.tmux("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}").trim();
}

async function assertRestored(pane) {
  await pane.see(/ready> *\n*$/);
  assert.equal(modes(pane), "0 0 1");
  await until(() => /\[<u.\[\?1004l(?![^]*\[>31u)/.test(pane.read("output")));
  pane.type("stty -g | cmp - before && echo same\n");
  await pane.see(/^same/m);
}

for (const [name, end] of [
  ["quitting", (pane) => pane.press("C-q")],
  ["Control-C", (pane) => pane.press("C-c")],
  ["Control-C as kitty sends it", (pane) => pane.type("\x1b[99;5u")],
  ["SIGTERM", (pane) => process.kill(pane.pid, "SIGTERM")],
]) {
  paneTest(`the terminal is restored after ${name}`, CHESS, async (pane) => {
    assert.equal(modes(pane), "1 1 0");
    end(pane);
    await pane.see(/status 0/);
    await assertRestored(pane);
  });
}

paneTest("Control-Z gives the terminal back, and fg takes it again", { options: "invaders" },
  async (pane) => {
    pane.type(" ");
    await until(() => !pane.screen().includes("PRESS SPACE"));
    pane.press("C-z");
    await pane.see(/Stopped/);
    await assertRestored(pane);
    pane.type("fg\n");
    await pane.see(/Paused/);
    assert.equal(modes(pane), "1 1 0");
    pane.press("F1");
    await pane.see(/Keys, mouse/);
  });

paneTest("it saves and exits when its terminal vanishes", CHESS, async (pane) => {
  pane.type("e2-e4");
  await pane.see(/e7-e5/);
  pane.close();
  await until(() => !isRunning(pane.pid));
  assert.match(pane.storedGames()[0], /1\. e4 e5/);
});

paneTest("it saves and exits also in the middle of a search",
  { options: `sargon --level 20 --first human --fen '${FEN.replace(/1$/, "9")}'` },
  async (pane) => {
    pane.type("e2-e4");
    await pane.see(/THINKING/);
    pane.close();
    await until(() => !isRunning(pane.pid));
    assert.match(pane.storedGames()[0], /9\. e4/);
  });

paneTest("it follows a resize, and keeps a half-typed move", CHESS, async (pane) => {
  pane.type("e2-");
  await pane.see(/YOUR MOVE: e2-/);
  pane.resize(80, 32);
  await pane.see(SEXTANT);
  await pane.see(/01 e2-[^]*F1 +Help/);
  pane.resize(60, 20);
  await pane.see(/too small[^]*60x20; needs 80x24/);
  pane.resize(120, 31);
  await pane.see(/YOUR MOVE: e2-/);
});

paneTest("F7 switches the characters, and that is kept", { options: "invaders" }, async (pane) => {
  await pane.see(SEXTANT);
  pane.press("F7");
  await pane.see(/▞▚/);
  await pane.click(/F7/);
  await pane.see(/\/\\ {2}\/\\/);
  pane.press("C-q");
  await pane.see(/status 0/);
  assert.match(pane.read(".config/zedcade/settings.txt"), /glyphs ascii/);
});

paneTest("outside UTF-8 all is ASCII", { environment: "LC_ALL=C" }, async (pane) => {
  pane.press("Enter", "Enter");
  await pane.see(/r +n +b +q +k[^]*R +N +B +Q +K/);
  pane.press("F12", "F10", "Right");
  for (const [card, words] of [["1", /CARE FOR/], ["2", /Rubio 2019/], ["4", /SCORE/]]) {
    pane.press(card, "Enter");
    await pane.see(words);
    pane.press("F7", "F10");
    await pane.see(/Quick game|New game/);
  }
  await until(() => pane.read("output").includes("SCORE"));
  assert.doesNotMatch(pane.read("output"), /\P{ASCII}/u);
  assert.match(pane.read("output"), COLOUR);
});

paneTest("NO_COLOR is honoured", { ...CHESS, environment: "NO_COLOR=1" }, async (pane) => {
  pane.press("F10");
  await pane.see(/Tic-tac-toe/);
  await until(() => pane.read("output").includes("Tic-tac-toe"));
  assert.doesNotMatch(pane.read("output"), COLOUR);
});

paneTest("nothing is sent while nothing changes", {}, async (pane) => {
  await until(() => pane.read("output").includes("Symbols"));
  const before = pane.read("output");
  await sleep(700);
  assert.equal(pane.read("output"), before);
});

paneTest("the position goes to the clipboard", CHESS, async (pane) => {
  pane.press("Tab");
  await pane.click(/Copy the position/);
  await until(() => pane.tmux("list-buffers"));
  assert.equal(pane.tmux("show-buffer"), FEN);
});

paneTest("a lone Escape closes the help", CHESS, async (pane) => {
  pane.press("F1");
  await pane.see(/Keys, mouse/);
  pane.press("Escape");
  await pane.see(/YOUR MOVE/);
});

paneTest("a terminal that cannot move its cursor is refused", {}, async (pane) => {
  pane.press("C-q");
  await pane.see(/status 0/);
  for (const name of ["dumb", "unheard-of"]) {
    pane.type(`clear; TERM=${name} '${ZEDCADE}' --terminal; echo "${name} $?"\n`);
    await pane.see(new RegExp(`too dumb\\s+${name} 1`));
  }
  await assertRestored(pane);
});

// The last is no terminal's name, so that no system's terminfo can have an entry for it.
for (const name of ["xterm-ghostty", "xterm-kitty", "foot", "wezterm", "foot-of-the-future"]) {
  paneTest(`${name} plays without an entry of its own`, { ...CHESS, environment: `TERM=${name}` },
    async (pane) => {
      await pane.see(/YOUR MOVE/);
      assert.match(pane.tmux("capture-pane", "-p", "-e"), /\[[34]8;5;\d+m/);
      pane.press("C-q");
      await pane.see(/status 0/);
      await assertRestored(pane);
    });
}
