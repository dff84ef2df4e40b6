// A browser may clear a page's storage unless it has promised not to. The page asks for that promise
// once there is a game to lose, and until it has it, says so beside the button for a backup.
import { part, setText } from "./dom.js";
import { ACTION, INPUT } from "./types.js";

const UNPROMISED = "The browser may clear them, as Safari does after a week unused, so keep a backup.";
const TIED_TO_FILE = "A copy of this file under another name may not see them: take a backup across.";

/** @param {import("./database.js").Database} database @param {import("./types.js").Send} send */
export function offerKeeping(database, send) {
  /** @param {boolean | undefined} lasts */
  const tell = (lasts) => setText(part("#keeping"),
    [!lasts && UNPROMISED, location.protocol === "file:" && TIED_TO_FILE].filter(Boolean).join(" "));
  const ask = () => {
    database.onstore = () => {};
    navigator.storage?.persist?.().then(tell, () => {});
  };
  tell(false);
  navigator.storage?.persisted?.().then(tell, () => {});
  database.onstore = ask;
  part("#back-up").onclick = () => send({ kind: INPUT.choice, code: ACTION.backUp });
}
