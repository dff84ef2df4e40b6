// The room that Today has, and what the system says of colours, motion and the pointer.
import { part } from "./dom.js";
import { INPUT } from "./types.js";

// In the order of their bits in hosts/web/page.h.
const QUERIES = ["prefers-color-scheme: dark", "prefers-reduced-motion: reduce", "hover: none"]
  .map((query) => matchMedia(`(${query})`));

// The system's sheet takes no address of a file.
const canSend = "share" in navigator && location.protocol.startsWith("http");

const room = { width: 1, height: 1 };

export function surroundings() {
  const facts = [...QUERIES.map(({ matches }) => matches), Boolean(document.fullscreenElement), canSend];
  return { ...room, flags: facts.reduce((flags, fact, bit) => flags | (Number(fact) << bit), 0) };
}

/** @param {import("./types.js").Send} send */
export function followSurroundings(send) {
  const measure = () => {
    const { width, height } = part("#room").getBoundingClientRect();
    Object.assign(room, { width: Math.max(1, width), height: Math.max(1, height) });
  };
  const tell = () => {
    measure();
    send({ kind: INPUT.resize });
  };
  measure();
  addEventListener("resize", tell);
  document.addEventListener("fullscreenchange", tell);
  for (const query of QUERIES) query.onchange = tell;
}
