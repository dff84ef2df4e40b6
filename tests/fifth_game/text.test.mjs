// The fifth game on the command line and by text.
import assert from "node:assert/strict";

import { test } from "../records/rig.mjs";

test("help lists it, with flags made from its rows", (home) => {
  const { out } = home.run("--help");
  assert.match(out, /nim +a pile of sticks/);
  assert.match(out, /--sticks N +nim: how many\n +--stars +nim: draw stars/);
  assert.match(home.run("cube --sticks 5").err, /--sticks does not apply to cube/);
  assert.match(home.run("--text").out, /5 or nim, or quit/);
});

test("it is played, undone, hinted at, resumed and counted by text", (home) => {
  const { out } = home.run("--sticks 9 --text", "2\nundo\nhint\n1\n");
  assert.match(out, /^Nim, 9 sticks\./);
  assert.match(out, /Undone: 2 and 3\.\n.*\nHint: try 1\./);
  assert.match(
    home.run("--resume --text", "3\n3\ntally\n").out,
    /Sticks left: 7\.[^]*You win\.[^]*you have won 1,/,
  );
});
