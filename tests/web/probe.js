// Puts positions to the program that a page carries, through shell/games/sargon/probe.h.

/** A handle on the page's compiled program. */
export function programOf(page) {
  return page.evaluateHandle(() => globalThis.compiled);
}

/** @param {WebAssembly.Module} module */
async function instantiate(module) {
  const env = new Proxy({}, { get: (_, name) => () => { throw new Error(`${String(name)} was called`); } });
  /** @type {{ exports: any }} */
  const { exports } = await WebAssembly.instantiate(module, { env });
  const reserve = (size) => exports.memory.grow(Math.ceil(size / 65536)) * 65536;
  return { exports, engine: reserve(exports.web_engine_size()), text: reserve(1) };
}

function searchAll({ exports, engine, text }, positions) {
  const memory = new Uint8Array(exports.memory.buffer);
  return positions.map(({ fen, depth }) => {
    memory.set(new TextEncoder().encode(`${fen}\0`), text);
    const answer = exports.probe_search(engine, text, Number(depth));
    return new TextDecoder().decode(memory.subarray(answer, memory.indexOf(0, answer)));
  });
}

/** Starts a second copy of the program, and returns a function from positions to its answers. */
export async function openProbe(page) {
  const probe = await (await programOf(page)).evaluateHandle(instantiate);
  return (positions) => probe.evaluate(searchAll, positions);
}
