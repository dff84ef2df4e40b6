// The one script that the page carries as it is. It unpacks the program, the styles and the other
// scripts, and runs those, which find the program at `globalThis.compiled`.

/** @param {string} text as base91() in tools/make-page writes it */
function fromBase91(text) {
  const digits = new TextEncoder().encode(text.replaceAll("~", "<")).map((code) => code - 35);
  const bytes = new Uint8Array(Math.floor((digits.length * 13) / 16));
  for (let length = 0, taken = 0, bits = 0, count = 0; length < bytes.length; length++) {
    if (count < 8) {
      bits |= (digits[taken++] + 91 * (digits[taken++] ?? 0)) << count;
      count += 13;
    }
    bytes[length] = bits & 0xff;
    bits >>= 8;
    count -= 8;
  }
  return bytes;
}

/** @param {string} selector of an element that holds gzip */
function unpack(selector) {
  const packed = fromBase91(document.querySelector(selector)?.textContent?.trim() ?? "");
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
}

try {
  const compiled = unpack("#program").arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
  const script = Object.assign(document.createElement("script"), { type: "module" });
  Object.assign(globalThis, { compiled });
  document.head.appendChild(document.createElement("style")).textContent = await unpack("#styles").text();
  script.textContent = await unpack("#scripts").text();
  document.body.append(script);
  await compiled;
} catch (error) {
  document.querySelector("#warning")?.append(
    `Zedcade cannot start. It needs a browser from 2023 or later. (${error})`);
}

export {};
