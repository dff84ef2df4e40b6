// The board games on both TRS-80 models, typed and by arrows: node trs80_games_test.js BUILD_FOLDER
import assert from "node:assert/strict";
import { test } from "node:test";

import { COLUMNS, MODELS, rowsOf } from "./rig/trs80.js";
import { Player } from "./rig/trs80_player.js";

const [build] = process.argv.slice(2);

/** The row, column and digit of each free box, in a part of the screen. */
function freeBoxes(player, [top, bottom], [left, right]) {
  return [...player.text.matchAll(/[1-9]/g)]
    .map((found) => [Math.floor(found.index / COLUMNS), found.index % COLUMNS, found[0]])
    .filter(([row, column]) => row >= top && row <= bottom && column >= left && column <= right);
}

const freeOfTictactoe = (player) => freeBoxes(player, [2, 12], [17, 45]);
const freeOfCube = (player) => freeBoxes(player, [3, 10], [0, 63]);

function playTictactoe(player, take) {
  for (let moves = 0; !player.shows("GAME OVER"); moves++) {
    assert.ok(moves < 50);
    take(freeOfTictactoe(player)[0]);
  }
}

function playCube(player, take) {
  for (let moves = 0; !player.shows("ANOTHER GAME?"); moves++) {
    assert.ok(moves < 14);
    take(freeOfCube(player)[0]);
  }
  assert.equal(freeOfCube(player).length, 0);
}

/** Chooses the hint, which must point at a free box, takes that, and undoes it. */
function checkHintAndUndo(player, free, askHint, undo) {
  const before = free(player).join();
  askHint();
  player.press("Enter");
  assert.equal(free(player).length, before.split(",").length / 3 - 2);
  undo();
  assert.equal(free(player).join(), before);
}

/** Where a square is, for a player of White. */
const square = ([file, rank]) => [2 * (8 - rank), 6 * (file.charCodeAt(0) - 97) + 2];

function pickMoves(player, moves) {
  for (const move of moves) for (const name of move.split("-")) player.pick(square(name));
}

const LOST_GAME = ["a2-a3", "f2-f3", "g2-g4"];

for (const model of MODELS) {
  const play = (name, title, act) =>
    test(`${model.name}: ${name} ${title}`, (context) => {
      const player = new Player(model, build, name).start();
      act(player);
      player.checkAgainstNative(context);
    });

  play("tictactoe", "typed", (player) => {
    player.expect("MARKS QUIT (ARROWS, ENTER)").type("25").expect("DIFFICULTY   3");
    player.type("0adx").press("Left").type("a\n").expect("TURN FOR ADA", "TRS-80", "UNDO ?HINT");
    player.type("u").expect("NO MOVE TO UNDO").type("55");
    assert.ok(player.log.some(({ screen }) => screen?.includes("BOX OCCUPIED")));
    checkHintAndUndo(player, freeOfTictactoe, () => player.type("?"), () => player.type("u"));
    playTictactoe(player, ([, , digit]) => player.type(digit));
    player.expect("GO ON UNDO").type(" m1").expect("PLAYERS      2").type("0x\no\n14253");
    player.expect("GAME OVER");
  });

  play("tictactoe", "by arrows", (player) => {
    player.choose("2. POINTS", "0. START", "PLAYER 1").expect("AT 1 POINT", "TURN FOR PLAYER 1");
    checkHintAndUndo(player, freeOfTictactoe, () => player.choose("?HINT"),
      () => player.choose("UNDO"));
    playTictactoe(player, (box) => player.pick(box));
    player.choose("GO ON", "0. START", "PLAYER 1");
    assert.equal(freeOfTictactoe(player).length, 9);
  });

  play("cube", "typed, at its deepest level", (player) => {
    player.expect("START QUIT (ARROWS, ENTER)").type(" 4y").expect("YOU: 0  ME: 0  UNDO ?HINT");
    checkHintAndUndo(player, freeOfCube, () => player.type("?"), () => player.type("u"));
    player.type("b5b5");
    assert.ok(player.log.some(({ screen }) => screen?.includes("B5 IS TAKEN")));
    playCube(player, ([, column, digit]) => player.type("abc"[Math.floor(column / 22)] + digit));
    player.expect("I WIN!", "YES NO UNDO").type("y1n").expect("I PLAYED B5");
  });

  play("cube", "by arrows", (player) => {
    player.choose("START", "3. WATCHFUL", "NO").expect("I PLAYED B5");
    checkHintAndUndo(player, freeOfCube, () => player.choose("?HINT"), () => player.choose("UNDO"));
    playCube(player, (box) => player.pick(box));
    player.choose("YES", "1. CAREFREE", "YES");
    assert.equal(freeOfCube(player).length, 27);
  });

  play("sargon", "typed", (player) => {
    player.expect("YES NO", "(ARROWS, ENTER)").type("yw1");
    const start = rowsOf(player.screen).slice(0, 9);
    player.type("e2-e5").expect("INVALID E2-E5").type("e3").press("Left").type("2-e4");
    player.expect("01 E2-E4 E7-E5", ">    <", "UNDO ?HINT", "RESIGN").type("u");
    assert.deepEqual(rowsOf(player.screen).slice(0, 9), start);
    assert.match(player.type("?").text, /[DE]2-[DE]4 UNDO/);
    player.type(LOST_GAME.join("")).expect("D8-H4#", "CHECKMATE", "I WIN", "GO ON UNDO");

    // As Black, whose own side of the board is at the bottom.
    player.type(" yb1").expect("SARGON PLAYER", "TURN");
    assert.match(player.text, /^1....H/);
    assert.match(player.type("t").text, /^8....A/);
    player.type("@").expect("CARE FOR", "YES NO UNDO");
  });

  play("sargon", "by arrows, and then from a position set up", (player) => {
    player.choose("YES", "WHITE").pick(player.find("1 2 3"));
    player.choose("?HINT").press("Enter");
    assert.match(player.text, /YOUR MOVE [DE]2-_/);
    player.press("Enter");

    // Up and down keep to the board, though the rows of the bar beside it are nearer.
    player.pick(square("h1"));
    assert.equal(player.press("Up").cursor.row, square("h2")[0]);
    assert.equal(player.press("Down").cursor.row, square("h1")[0]);
    pickMoves(player, ["a2-a3"]);
    player.expect("01 A2-A3").choose("UNDO");
    assert.ok(!player.shows("A2-A3"));
    pickMoves(player, LOST_GAME);
    player.expect("CHECKMATE", "I WIN").choose("GO ON", "NO", "YES");
    player.expect("W  K Q R B N P", "B  K Q R B N P");
    player.pick(square("h4")).pick(player.find("- DONE"));
    player.pick(square("b7")).pick([13, 62]).pick(square("h6")).pick([14, 60]);
    player.pick(square("h6")).expect("H6 N,B,1").choose("DONE", "YES", "WHITE");
    player.pick(player.find("1 2 3")).expect("WHOSE MOVE").choose("WHITE");
    pickMoves(player, ["b7-a8"]);
    player.choose("KNIGHT").expect("B7-A8N").choose("RESIGN").expect("CARE FOR");
  });
}
