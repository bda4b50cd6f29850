// Queues the game's sound a little ahead of the present.
const RATE = 24000;
const LEAD = 0.05; // seconds
const MOST_LEAD = 0.2;

export class Speaker {
  #context;
  #end = 0; // of what is queued

  constructor() {
    // A browser allows sound only after a press.
    for (const type of ["keydown", "pointerdown", "pointerup", "gamepadconnected"]) {
      addEventListener(type, () => {
        this.#context ??= new AudioContext({ sampleRate: RATE });
        this.#context.resume();
      }, true);
    }
  }

  play(samples) {
    const context = this.#context;
    if (context?.state !== "running" || samples.length === 0) return;
    if (this.#end > context.currentTime + MOST_LEAD) return;
    if (this.#end < context.currentTime) this.#end = Math.round((context.currentTime + LEAD) * RATE) / RATE;
    const buffer = context.createBuffer(1, samples.length, RATE);
    buffer.copyToChannel(Float32Array.from(samples, (sample) => sample / 32768), 0);
    const source = new AudioBufferSourceNode(context, { buffer });
    source.connect(context.destination);
    source.start(this.#end);
    this.#end += buffer.duration;
  }
}
