// Careless and foreign chess files, for the programs and the page alike. Each has its games' main
// lines, and may have something that they must hold and a doubt that must be told.
const ENDING = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

export const CHESS_FILES = [
  { kind: "Dutch piece letters", text: "1. e4 e5 2. Pf3 Pc6 3. Pc3 Pf6 *",
    games: ["e4 e5 Nf3 Nc6 Nc3 Nf6"], doubt: /1: the piece letters are read as dutch.*--piece-letters/ },
  { kind: "German piece letters", text: "1. d4 Sf6 2. c4 e6 3. Sc3 Lb4 4. Dc2 O-O *",
    games: ["d4 Nf6 c4 e6 Nc3 Bb4 Qc2 O-O"] },
  { kind: "a game with no moves", text: '[Round "3.1"]\n[Result "1-0"]\n\n[Round "3.2"]\n\n1. c4 e5 *',
    games: ["", "c4 e5"], holds: '[Round "3.1"]' },
  { kind: "double forfeits", text: '[Result "0-0"]\n\n0-0\n\n[Result "0-0"]\n\n1. g3 a6 2. Bg2 a5 3. Nf3 a4 0-0',
    games: ["", "g3 a6 Bg2 a5 Nf3 a4"], holds: '[OriginalResult "0-0"]' },
  { kind: "a gap in the numbers", text: "1. e4 e5 2. Nf3 Nc6\n4. d3 d6 *",
    games: ["e4 e5 Nf3 Nc6 d3 d6"], doubt: /2: move 3. d3: .*moves may be missing/ },
  { kind: "a position with moves", text: `${ENDING} moves a1a7 e8d8`, games: ["Ra7 Kd8"], isPosition: true },
  { kind: "a position above its moves", text: `${ENDING}\n1. Ra7 Kd8`, games: ["Ra7 Kd8"], holds: ENDING },
  { kind: "a position after a game", text: `1. e4 e5 *\n${ENDING}\n`, games: ["e4 e5", ""], holds: ENDING },
  { kind: "Windows-1251", text: '[White "\xCF\xE5\xF2\xF0\xEE\xE2"]\n\n1. e4 1-0', games: ["e4"], holds: "Петров" },
  { kind: "another name for standard chess", text: '[Variant "Regular"]\n\n1. e4 *', games: ["e4"] },
  { kind: "a null move in the main line", text: "1. e4 e5 2. Qh5\n-- 3. Qxe5+ *",
    games: ["e4 e5 Qh5"], doubt: /2: move 2... --: .*the main line ends here/ },
  { kind: "odd tags and marks", text: '[White Elo "1500"]\n[Black "Bea"]\n\n1. e4 $300 e52.Nf3 *',
    games: ["e4 e5 Nf3"], holds: '[Black "Bea"]', doubt: /4: move 1... \$300: not a move/ },
];

/** Each character of the text is one byte. @param {string} text */
export const bytesOf = (text) => Buffer.from(text, "latin1");

/** The main line of each game in export format, without numbers. @param {string} pgn */
export function mainLines(pgn) {
  let bare = pgn.replace(/\{[^}]*\}|^\[.*\]$/gm, " ");
  while (/\([^()]*\)/.test(bare)) bare = bare.replace(/\([^()]*\)/g, " ");
  return bare.split(/\*|1-0|0-1|1\/2-1\/2/).slice(0, -1)
    .map((game) => (game.match(/[A-Za-z]\S+/g) ?? []).join(" "));
}

/** The names of a game's tags after the seven of the roster. @param {string} pgn */
export const furtherTags = (pgn) => [...pgn.matchAll(/^\[(\w+) "/gm)].map((match) => match[1]).slice(7);
