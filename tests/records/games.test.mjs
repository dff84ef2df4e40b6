// `zedcade games` and --id, through the real program.
import assert from "node:assert/strict";
import { existsSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { furtherTags } from "../support/chess_files.js";
import { WIN, test } from "./rig.mjs";

const OUTSIDE = process.env.ZEDCADE_TEST_OUTSIDE;

function playThree(home) {
  home.run("tictactoe --level 1", WIN);
  home.run("sargon --level 1", "e4\nresign\nnew\nd4\n");
  return home.games();
}

test("the list has a line for each game, newest first, and can be narrowed", (home) => {
  const today = () => home.shell("date +%F").out.trim();
  home.env.TZ = "AAA-14";
  const dates = [today()];
  const games = playThree(home);
  dates.push(today());
  assert.deepEqual(games.map(({ game, result, players, moves }) => [game, result, players, moves]), [
    ["sargon", "*", "Player - SARGON 1978, level 1", 2],
    ["sargon", "0-1", "Player - SARGON 1978, level 1", 2],
    ["tictactoe", "1-0", "Player 1 - Computer, level 1", 7],
  ]);
  assert.ok(games.every(({ id, date }) => /^\w{8}$/.test(id) && dates.includes(date)));
  assert.deepEqual(home.games("tictactoe"), [games[2]]);
  assert.deepEqual(home.games("--result lost"), [games[1]]);
  assert.deepEqual(home.games("--name sarg --result unfinished"), [games[0]]);
  assert.deepEqual(home.games("cube"), []);
});

test("--id goes on with a game, or replays it if it is over", (home) => {
  const [unfinished, resigned] = playThree(home);
  assert.match(home.run(`--id ${unfinished.id}`, "c3\nhistory\n").out, /so far: d4, \w+, c3/);
  assert.deepEqual(home.games().map(({ moves }) => moves), [4, 2, 7]);
  assert.match(home.run(`--id ${resigned.id.toUpperCase()}`).out, /White plays e4[^]*resignation/);
  assert.equal(home.run(`games show ${resigned.id}`).out, readFileSync(resigned.path, "utf8"));
  assert.match(home.run(`replay '${home.stored("tictactoe-last.txt")}'`).out, /Three in a row/);
});

test("a game whose opponent is changed on the way does not count", (home) => {
  home.run("tictactoe --level 3", "2\n");
  home.run("--resume --level 1", "resign\n");
  assert.match(home.run("tictactoe --level 1", "tally\n").out, /won 0, drawn 0 and lost 0/);
  assert.equal(home.games().length, 1);
});

test("a game is removed, restored and erased", (home) => {
  const games = playThree(home);
  const { id, path } = games[2];
  assert.match(home.run(`games erase ${id}`).err, /only a removed game/);
  assert.match(home.run(`games remove ${id}`).out, /games restore/);
  assert.deepEqual([home.games().length, home.games("--result removed")], [2, [games[2]]]);
  assert.equal(home.run(`games restore ${id}`).status, 0);
  assert.deepEqual(home.games(), games);
  assert.equal(home.shell(`"$ZEDCADE" games remove ${id} && "$ZEDCADE" games erase ${id}`).status, 0);
  assert.ok(!existsSync(path));
});

test("a backup moves everything to another home, by either way of opening it", (home) => {
  const games = playThree(home).map(({ id }) => id);
  assert.equal(home.run("games backup all.txt").status, 0);
  assert.equal(home.run("games backup").out, readFileSync(join(home.path, "all.txt"), "utf8"));
  home.env.XDG_DATA_HOME = join(home.path, "elsewhere");
  assert.match(home.run("games backup all.txt").err, /Choose another name/);
  assert.match(home.run("--load all.txt").out, /Added 3 games/);
  assert.match(home.run("games add all.txt").out, /Added 0 games\. 3 were there already/);
  assert.deepEqual(home.games().map(({ id }) => id), games);
  assert.match(home.run("tictactoe --level 1", "tally\n").out, /won 1,/);
  home.run("--resume", "undo\nc4\n");
  assert.equal(home.run("games backup all.txt").status, 0);
});

test("adding goes past a bad game and a bad file, and shows its progress", (home) => {
  writeFileSync(join(home.path, "many.pgn"), `${"1. e4 1-0\n\n".repeat(1200)}1. Ke2 *\n\n1. d4 *\n`);
  const { status, out, err } = home.run("games add nowhere many.pgn");
  assert.deepEqual([status, out], [1, "many.pgn: Added 1201 games.\n"]);
  assert.match(err, /nowhere: No such file.*\n.*%, 1000 games\n.*many.pgn: line 2401: move 1. Ke2/);
  assert.equal(home.games().length, 1201);
});

test("mistakes are named", (home) => {
  writeFileSync(join(home.path, "letter"), "Dear Kathe,");
  const cases = {
    "games shwo x": [2, "did you mean 'show'?"],
    "games show": [2, "games show needs ID"],
    "games cube x": [2, "unexpected 'x'"],
    "games add x --name y": [2, "are for the list"],
    "--id aaaaaaaa --resume": [2, "choose one of --id"],
    "games show ../../x": [1, "no game has the id '../../x'"],
    "--id aaaaaaaa": [1, "no game has the id"],
    "games backup letter": [1, "something other than a backup"],
    "games add letter": [1, "letter: "],
  };
  for (const [commandLine, [expected, message]] of Object.entries(cases)) {
    const { status, err } = home.run(commandLine);
    assert.ok(status === expected && err.includes(message), `${commandLine}: ${status} ${err}`);
  }
});

const TAG_LINES = /^(?:\[\w+ ".*"\]\n)+/;
const withTagsSorted = (game) => game.replace(TAG_LINES, (tags) => tags.split(/^/m).sort().join(""));

// pgn-extract lays both out alike, but for the order of tags that it does not know.
function checkRoundTrip(home, path) {
  home.env.XDG_DATA_HOME = join(home.path, path.replaceAll("/", "-"));
  assert.equal(home.run(`games add '${path}'`).status, 0, path);
  const ids = home.games().map(({ id }) => id);
  const normal = (command) => home.shell(`${command} | PATH=$PATH:/usr/games pgn-extract -s -w 100000`)
    .out.replace(/^\[Zedcade.*\n/gm, "").split(/^(?=\[Event )/m)
    .map((game) => withTagsSorted(game).replace(/\s+/g, " ").replace(/ ?([{}]) ?/g, "$1").trim()).sort();
  const original = normal(`sed '1s/^\\xEF\\xBB\\xBF//' '${path}'`);
  assert.equal(original.length, ids.length, path);
  const show = `"$ZEDCADE" games show ${ids.join(" ")}`;
  assert.deepEqual(normal(show), original, path);
  for (const game of home.shell(show).out.split(/^(?=\[Event )/m)) {
    assert.deepEqual(furtherTags(game), furtherTags(game).sort(), path);
  }
}

test("a game from elsewhere is written back with all that it came with", (home) => {
  const path = join(home.path, "club.pgn");
  writeFileSync(path, `[Event "Café \\"Zed\\""]\n[White "Zoë"]\n[Result "1/2-1/2"]\n[WhiteElo "1500"]
[Venue "Upstairs"]\n[Arbiter "None"]\n
{Round one.} 1. e4 $1 {[%clk 0:01:00]} (1. d4 d5 (1... Nf6) 2. c4) 1... e5 1/2-1/2\n
[Event "Blitz"]\n[Result "0-1"]\n[Termination "Time forfeit"]\n\n1. d4 0-1\n`);
  checkRoundTrip(home, path);
  // The files of other programs are not ours to keep here. One passes in its main line.
  const names = OUTSIDE ? readdirSync(join(OUTSIDE, "pgn")) : [];
  for (const name of names.filter((each) => each !== "anastasian-lewis.pgn")) {
    checkRoundTrip(home, join(OUTSIDE, "pgn", name));
  }
});

test("copies and a later release's games beside the player's own do not spoil a backup", (home) => {
  const games = playThree(home);
  for (const { path } of games) writeFileSync(`${path} copy`, readFileSync(path));
  writeFileSync(home.stored("games/c6pvjgb4.txt"), "zedcade record 9\nend\n");
  assert.equal(home.run("games backup all.txt").status, 0);
  assert.equal(home.run("games backup all.txt").status, 0);
  home.env.XDG_DATA_HOME = join(home.path, "elsewhere");
  home.run("games add all.txt");
  assert.deepEqual(home.games().map(({ id }) => id), games.map(({ id }) => id));
});
