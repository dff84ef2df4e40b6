#!/usr/bin/env node
// Can the Improved style finish a game? It gets a king and a piece, and Stockfish a lone king.
import { ENGINE_OPTION, UsageError, run, seededChance, wholeNumber } from "./command.js";
import { Engine, Stockfish, withoutCounters } from "./engine.js";

const MOST_MOVES = 50;

const COMMAND = {
  about: "Mates Stockfish's lone king from random positions. Fails unless every one is mated.",
  options: {
    pieces: { value: "LIST", fallback: "Q,R", help: "the endings, such as Q,R,BN" },
    positions: { value: "N", fallback: "50", help: "positions for each ending" },
    movetime: { value: "MS", fallback: "100", help: "each side's time for a move" },
    elo: { value: "N", help: "mate as this rated opponent, which keeps its own pace" },
    seed: { value: "N", fallback: "1978", help: "picks the positions" },
    engine: ENGINE_OPTION,
  },
};

/**
 * The board field of a FEN with `letters` on random squares.
 * @param {string} letters
 * @param {(count: number) => number} draw
 */
function scatter(letters, draw) {
  const squares = Array(64).fill("1");
  for (const letter of letters) {
    const free = [...squares.keys()].filter((square) => squares[square] === "1");
    squares[free[draw(free.length)]] = letter;
  }
  const ranks = squares.join("").match(/.{8}/g);
  return ranks.join("/").replace(/1+/g, (gap) => String(gap.length));
}

/**
 * A legal position in which `side`, w or b, has the pieces and the move.
 * @param {Stockfish} stockfish
 * @param {string} pieces
 * @param {string} side
 * @param {(count: number) => number} draw
 */
async function randomPosition(stockfish, pieces, side, draw) {
  const letters = side === "w" ? `kK${pieces}` : `Kk${pieces.toLowerCase()}`;
  for (;;) {
    const board = scatter(letters, draw);
    const turned = await stockfish.inspect(`fen ${board} ${side === "w" ? "b" : "w"} - - 0 1`);
    if (!turned.inCheck) return `${board} ${side} - - 0 1`;
  }
}

/**
 * @param {Engine} sargon
 * @param {Stockfish} stockfish
 * @param {string} fen
 * @param {{ milliseconds: number, rated: boolean }} pace
 * @returns {Promise<{ mateIn?: number, failure?: string }>}
 */
async function playOut(sargon, stockfish, fen, { milliseconds, rated }) {
  await Promise.all([sargon.newGame(), stockfish.newGame()]);
  const seen = [];
  let game = `fen ${fen} moves`;
  for (let ply = 0; ply < 2 * MOST_MOVES; ply++) {
    const now = await stockfish.inspect(game);
    if (now.moves.length === 0) {
      return now.inCheck ? { mateIn: (ply + 1) / 2 } : { failure: `stalemate: ${game}` };
    }
    seen.push(withoutCounters(now.fen));
    if (seen.filter((each) => each === seen.at(-1)).length === 3) {
      return { failure: `repetition: ${game}` };
    }
    const player = ply % 2 === 0 ? sargon : stockfish;
    const move =
      rated && player === sargon
        ? (await sargon.think(game, "go")).move
        : await player.bestMove(game, milliseconds);
    if (!now.moves.includes(move)) return { failure: `illegal move ${move}: ${game}` };
    game += ` ${move}`;
  }
  return { failure: `no mate in ${MOST_MOVES} moves: ${game}` };
}

/**
 * @param {string} pieces
 * @param {number[]} lengths
 * @param {number} positions
 */
function summary(pieces, lengths, positions) {
  const mated = `K${pieces}K: ${lengths.length} of ${positions} mated`;
  if (lengths.length === 0) return mated;
  const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
  return `${mated}, in ${mean.toFixed(1)} moves on average and ${Math.max(...lengths)} at most`;
}

await run(COMMAND, async (values) => {
  if (!/^[QRBN]{1,4}(,[QRBN]{1,4})*$/.test(values.pieces)) {
    throw new UsageError(`--pieces takes up to four of QRBN an ending, not '${values.pieces}'`);
  }
  const positions = wholeNumber(values, "positions", 100_000);
  const milliseconds = wholeNumber(values, "movetime", 3_600_000);
  const seed = wholeNumber(values, "seed", 2 ** 32);
  const elo = values.elo && wholeNumber(values, "elo", 2400, 600);
  const rated = elo && { UCI_LimitStrength: true, UCI_Elo: elo };
  const sargon = await new Engine(values.engine).start({ Style: "Improved", Seed: 1, ...rated });
  const stockfish = await new Stockfish().start({});

  let allMated = true;
  for (const pieces of values.pieces.split(",")) {
    const draw = seededChance(seed);
    const lengths = [];
    for (let i = 0; i < positions; i++) {
      const fen = await randomPosition(stockfish, pieces, "wb"[i % 2], draw);
      const { mateIn, failure } = await playOut(sargon, stockfish, fen, { milliseconds, rated: !!elo });
      console.error(failure ?? `mate in ${mateIn}: ${fen}`);
      if (mateIn) lengths.push(mateIn);
    }
    console.log(summary(pieces, lengths, positions));
    allMated &&= lengths.length === positions;
  }
  sargon.quit();
  stockfish.quit();
  return allMated;
});
