// Reads how games ended from the PGN that xboard saves, and adds them up for the Improved style.

export const IMPROVED = "SARGON Improved";

// Any other ending is a fault, so that one in words not foreseen here is not taken for a fair one.
const BY_THE_LAWS =
  /checkmate|(white|black) mates|stalemate|repetition|(fifty|50)[ -]move|insufficient/i;

/** @typedef {{ opponent: string, points?: number, ending: string, fault: boolean }} Game */

/**
 * @param {string} pgn
 * @returns {Game[]} `points` are the Improved style's, and missing for an unfinished game
 */
export function readGames(pgn) {
  const games = pgn.split(/^(?=\[Event )/m).filter((text) => text.trim() !== "");
  return games.map((text, index) => {
    const tag = (name) => new RegExp(`^\\[${name} "(.*)"\\]`, "m").exec(text)?.[1];
    const asWhite = tag("White") === IMPROVED;
    if (!asWhite && tag("Black") !== IMPROVED) {
      throw new Error(`game ${index + 1} was not played by ${IMPROVED}`);
    }
    const pointsFor = { "1-0": Number(asWhite), "0-1": Number(!asWhite), "1/2-1/2": 0.5 };
    const points = pointsFor[tag("Result")];
    const ending = /\{([^{}]*)\}\s*\S+\s*$/.exec(text)?.[1].replace(/\s+/g, " ") ?? "no ending";
    const fault = points === undefined || !BY_THE_LAWS.test(ending) || /false/i.test(ending);
    return { opponent: tag(asWhite ? "Black" : "White"), points, ending, fault };
  });
}

/** @param {Game} game */
export function describe({ points, ending }) {
  return `${{ 1: "won", 0.5: "drawn", 0: "lost" }[points] ?? "unfinished"} (${ending})`;
}

/**
 * Wilson's 95% interval, which stays honest near 100%. It takes every game as won or lost, so
 * draws make it wider than it need be.
 * @param {number} score
 * @param {number} games
 */
export function interval(score, games) {
  const z = 1.96;
  const middle = score + z ** 2 / (2 * games);
  const reach = z * Math.sqrt((score * (1 - score)) / games + z ** 2 / (4 * games ** 2));
  return [middle - reach, middle + reach].map((end) => Math.max(end / (1 + z ** 2 / games), 0));
}

/** @param {number} share */
export function percent(share) {
  return `${(100 * share).toFixed(1)}%`;
}

/**
 * The rating, to the nearest 10, that Elo expects to make `score` in equal matches with `ratings`.
 * @param {number} score
 * @param {number[]} ratings
 */
export function performance(score, ratings) {
  const expected = (own) =>
    ratings.reduce((sum, other) => sum + 1 / (1 + 10 ** ((other - own) / 400)), 0) / ratings.length;
  let own = 0;
  while (own < 4000 && expected(own + 5) < score) own += 10;
  return own;
}

/** @param {number} score */
function eloLead(score) {
  const lead = Math.round(400 * Math.log10(score / Math.max(1 - score, 0)));
  return lead > 0 ? `+${lead}` : `${lead}`;
}

/**
 * @param {string} opponent
 * @param {Game[]} games
 */
function reportOpponent(opponent, games) {
  const [won, drawn, lost] = [1, 0.5, 0].map((p) => games.filter((g) => g.points === p).length);
  const finished = won + drawn + lost;
  const faults = games.filter((game) => game.fault);
  const lines = [`${IMPROVED} against ${opponent}: +${won} =${drawn} -${lost}`];
  if (finished > 0) {
    const score = (won + drawn / 2) / finished;
    const [low, high] = interval(score, finished).map(percent);
    lines.push(`score: ${percent(score)} of ${finished} games (95% interval ${low} to ${high})`);
    const [least, most] = interval(score, finished).map(eloLead);
    lines.push(`in Elo: ${eloLead(score)} (${least} to ${most})`);
  }
  lines.push(`losses on time, illegal moves and crashes, by either side: ${faults.length}`);
  return [...lines, ...faults.map(describe)].join("\n  ");
}

/** @param {Game[]} games */
export function report(games) {
  const opponents = [...new Set(games.map((game) => game.opponent))];
  const against = (opponent) => games.filter((game) => game.opponent === opponent);
  return opponents.map((opponent) => reportOpponent(opponent, against(opponent))).join("\n");
}
