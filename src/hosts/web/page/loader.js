// The one script that the page carries as it is. It unpacks the program and the other scripts, and
// runs those, which find the program at `globalThis.compiled`.

/** @param {string} selector of an element that holds gzip in base64 */
function unpack(selector) {
  const base64 = document.querySelector(selector)?.textContent ?? "";
  const packed = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

try {
  const compiled = unpack("#program").arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  const script = Object.assign(document.createElement("script"), { type: "module" });
  Object.assign(globalThis, { compiled });
  script.textContent = await unpack("#scripts").text();
  document.body.append(script);
  await compiled;
} catch (error) {
  document.querySelector("#warning")?.append(
    `Zedcade cannot start. It needs a browser from 2023 or later. (${error})`);
}

export {};
