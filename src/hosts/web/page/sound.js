// The beeper. Browsers stay silent until the player has touched the page or pressed a key.

const VOLUME = 0.06;
// Switching the wave on or off over this many seconds takes the click away.
const EDGE_SECONDS = 0.002;

export class Beeper {
  /** @type {{audio: AudioContext, wave: OscillatorNode, gate: GainNode} | null} */
  #parts = null;

  constructor() {
    for (const type of ["pointerup", "touchend", "keydown"]) {
      addEventListener(type, () => this.#unlock(), { capture: true });
    }
  }

  /** @param {number} note as in MIDI @param {number} milliseconds 0 for silence */
  play(note, milliseconds) {
    if (this.#parts?.audio.state !== "running") return;
    const { audio, wave, gate } = this.#parts;
    const now = audio.currentTime;
    gate.gain.cancelScheduledValues(now);
    if (milliseconds > 0) {
      wave.frequency.setValueAtTime(440 * 2 ** ((note - 69) / 12), now);
      gate.gain.setTargetAtTime(VOLUME, now, EDGE_SECONDS);
    }
    gate.gain.setTargetAtTime(0, now + Math.max(0, milliseconds / 1000 - 0.008), EDGE_SECONDS);
  }

  /** @param {Int16Array} samples @param {number} sampleRate */
  sound(samples, sampleRate) {
    if (this.#parts?.audio.state !== "running" || samples.length === 0) return;
    const buffer = new AudioBuffer({ length: samples.length, sampleRate });
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 0x8000), 0);
    const source = new AudioBufferSourceNode(this.#parts.audio, { buffer });
    source.connect(this.#parts.audio.destination);
    source.start();
  }

  #unlock() {
    if (typeof AudioContext === "undefined" || navigator.userActivation?.isActive === false) return;
    if (this.#parts === null) {
      const audio = new AudioContext();
      const wave = new OscillatorNode(audio, { type: "square" });
      const gate = new GainNode(audio, { gain: 0 });
      wave.connect(gate).connect(audio.destination);
      wave.start();
      this.#parts = { audio, wave, gate };
    }
    // With no audio device it stays silent.
    if (this.#parts.audio.state !== "running") this.#parts.audio.resume().catch(() => {});
  }
}
