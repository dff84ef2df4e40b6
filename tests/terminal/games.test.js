// The four games in a real terminal of 80x24, by keys and by mouse.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { until } from "../support/until.js";
import { paneTest } from "./pane.js";

const BASE = "🬹█🬹";

function baseColumn(pane) {
  const row = pane.screen().split("\n").find((each) => each.includes(BASE));
  return row && [...row.slice(0, row.indexOf(BASE))].length;
}

async function baseComesToRest(pane) {
  return until(async () => {
    const before = baseColumn(pane);
    await sleep(500);
    return before === baseColumn(pane) && before;
  });
}

paneTest("a game of chess from the launcher: typed, clicked and steered", {}, async (pane) => {
  await pane.see(/SARGON chess .* Tic-tac-toe .* Invaders/);
  pane.press("F12", "Enter");
  await pane.click(/Yes/);
  pane.type("w1");
  await pane.see(/YOUR MOVE/);
  pane.type("a2-a3");
  await pane.see(/a2-a3 +e7-e5[^]*YOUR MOVE/);

  await pane.click(/P +P +P *\n/); // f2
  await pane.see(/●[^]*●/);
  await pane.click(/●.*\n.*\n.*\( P \)/);
  await pane.see(/f2-f3 +b8-c6[^]*YOUR MOVE/);

  pane.press("Up"); // shows the cursor, where the last click was
  await pane.see(/3 .*\[ P \]/);
  pane.press("Right", "Down", "Enter", "Up", "Up", "Enter");
  await pane.see(/g2-g4 +d8-h4#[^]*CHECKMATE/);
});

paneTest("a point of tic-tac-toe", { options: "tictactoe" }, async (pane) => {
  await pane.click(/Continue/);
  await pane.click(/2\. Points/);
  await pane.see(/Points +1/);
  pane.type("0");
  await pane.see(/name/);
  pane.type("Ada\r");
  for (const [turn, cell] of [/2 +┃ +3/, /4 +┃/, /6 /].entries()) {
    await pane.see(new RegExp(`${cell.source}[^]*Turn for Ada`));
    await pane.click(cell);
    if (turn < 2) await until(() => !cell.test(pane.screen()));
  }
  await pane.see(/Game over/);
});

paneTest("the cube names its moves, and takes them back", { options: "cube" }, async (pane) => {
  await pane.see(/are the layers of a cube/);
  pane.type(" 3");
  await pane.click(/Y\/N/);
  await pane.see(/YOUR MOVE/);
  pane.type("b5");
  await pane.see(/I PLAYED A5[^]*YOUR MOVE/);
  pane.press("F2");
  await until(() => !/ [OX] /.test(pane.screen()));
});

paneTest("without key releases, a tap moves the base a little", { options: "invaders" },
  async (pane) => {
    await pane.see(/Down stops/);
    pane.type(" ");
    await until(() => !pane.screen().includes("PRESS SPACE"));
    const start = baseColumn(pane);
    pane.press("Left");
    await until(() => baseColumn(pane) < start);
    assert.equal(await baseComesToRest(pane), start - 2);
    await until(() => {
      pane.type(" ");
      return pane.screen().includes("!");
    });
  });

paneTest("--arcade starts Arcade, in Today whatever the look", { options: "--arcade --look original" },
  async (pane) => {
    await pane.see(/\{##\} +\{##\}[^]*Press Space to begin/);
    pane.press("Up");
    await pane.see(/Score [1-9]0/);
    // The refusal stands for four seconds, which a busy machine can spend on one look at the pane.
    await until(() => {
      pane.press("F12");
      return pane.screen().includes("the Original has no screen for it");
    });
  });

paneTest("Look inside shows the screen's bytes, a turn at a time", { options: "invaders" },
  async (pane) => {
    await pane.see(/PRESS SPACE/);
    pane.type(" ");
    await until(() => !pane.screen().includes("PRESS SPACE"));
    pane.press("F4");
    await pane.see(/3[C-F][048C]0( +20){5}/);
    const turn = Number(/Turn (\d+)/.exec(pane.screen())[1]);
    pane.type("]");
    await pane.see(new RegExp(`Turn ${turn + 1}\\.`));
  });

paneTest("with key releases, a key steers while it is down", { options: "invaders" },
  async (pane) => {
    await until(() => pane.read("output").includes("\x1b[>31u\x1b[?u"));
    pane.type("\x1b[?31u");
    await pane.see(/Left and Right move\. Space/);
    pane.type("\x1b[32;;32u");
    await until(() => !pane.screen().includes("PRESS SPACE"));
    await pane.see(/SCORE 00[1-9]0/);
    const start = baseColumn(pane);
    pane.type("\x1b[D");
    await until(() => baseColumn(pane) < start - 4);
    pane.type("\x1b[1;1:3D");
    assert.ok((await baseComesToRest(pane)) > start - 30);
  });

paneTest("losing the focus pauses, and a turn sends little", { options: "invaders" },
  async (pane) => {
    pane.type(" ");
    await until(() => !pane.screen().includes("PRESS SPACE"));
    const [before, start] = [pane.read("output").length, baseColumn(pane)];
    await until(() => {
      pane.press("Right");
      return baseColumn(pane) > start + 8;
    });
    assert.doesNotMatch(pane.read("output").slice(before), /SCORE|LIVES|Help/);
    pane.type("\x1b[O");
    await pane.see(/Paused/);
  });

paneTest("a pasted file is listed and added, and found again by a name", {}, async (pane) => {
  await pane.see(/My games/);
  pane.paste(["Ada", "Zoë", "Cy"].map((name) => `[White "${name}"]\n\n1. e4 {${"long ".repeat(99)}} 1-0\n`).join("\n"));
  await pane.see(/3 games[^]*Zoë - Black +1-0/);
  pane.press("Up", "Up", "Enter");
  await pane.see(/Added 3 games/);
  pane.press("Enter", "C-f");
  pane.type("zo\r\r");
  await pane.see(/Zoë wins/);
  assert.equal(pane.storedGames().length, 3);
});

paneTest("chess in Today has its dialog, piece symbols, SAN and check, at any size", {}, async (pane) => {
  pane.press("Enter");
  await pane.see(/Opponent +Rated/);
  pane.press("Up", "Up", "Up", "Up", "Right");
  await pane.see(/Level +< 2/);
  pane.press("Down", "Left", "Down", "Down", "Down", "Enter");
  await pane.see(/8 +♜ +♞ +♝ +♛ +♚[^]*1978, level 1|1978, level 1[^]*8 +♜ +♞ +♝ +♛ +♚/);
  pane.type("a3\r");
  await pane.see(/1\. +a3 +e5/);
  await pane.click(/♙ +♙ +♙ *(\n|▸)/); // f2
  await pane.click(/●.*\n.*\n.*\( ♙ \)/);
  await pane.see(/2\. +f3 +Nc6/);
  pane.type("g4\r");
  await pane.see(/3\. +g4 +Qh4#[^]*SARGON wins[^]*! ♔ ![^]*Rematch/);
  pane.resize(120, 40);
  await pane.see(/! {2}♔ {2}!/);
  await pane.click(/Nc6/);
  await pane.see(/Looking back/);
});

paneTest("names in any script line up, and a held key saves one picture", { options: "tictactoe --look today" },
  async (pane) => {
    pane.press("Up", "Up", "Up", "Up", "Up");
    pane.type("名前 Zoë");
    await pane.see(/Your name +名前 Zoë_ {3}│/);
    pane.press("Up", "Up", "Up", "Up", "Up", "Enter");
    await pane.see(/名前 Zoë to move/);
    pane.type("\x1b[20~".repeat(9) + "5");
    await until(() => !/ 5 /.test(pane.screen().replace(/First.*/, "")));
    assert.match(pane.storedGames()[0], /"名前 Zoë"/);
    assert.deepEqual(readdirSync(pane.home).filter((name) => name.endsWith(".png")), ["tictactoe-1.png"]);
  });

paneTest("a puzzle is missed, reviewed and put right", { options: "--puzzle 1 --seed 1" }, async (pane) => {
  await pane.see(/Find the one move that keeps the win/);
  pane.type("a2");
  await pane.see(/The win is gone/);
  await pane.click(/Review/);
  await pane.see(/1 move gave something away/);
  pane.press("F4");
  await pane.see(/Find a better move/);
  pane.type("b4");
  await pane.see(/Done: every error/);
  pane.press("[", "C-a");
  await pane.see(/A4 +X +A6 +B4 .*\n 0 +0 +\+1/);
  pane.press("Escape");
  await pane.click(/Next/);
  await pane.see(/Find the one move/);
  assert.equal(pane.storedGames().length, 2);
});
