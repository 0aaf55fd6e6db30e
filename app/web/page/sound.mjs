// Queues the player's samples a little ahead of the speakers, once a frame. An AudioWorklet would need a file of its
// own, or headers that a game-jam site does not send, to share the player's memory.

const leastLead = 0.05; // Seconds.
const mostLead = 0.25;

export class Sound {
  /** @param {import('./module.mjs').Exports} api */
  constructor(api) {
    this.api = api;
    /** @type {AudioContext | null} */
    this.context = null;
    this.queuedFrames = 0; // On the context's clock.
    // A browser allows sound only after one of these.
    for (const type of ['keydown', 'mousedown', 'touchend'])
      window.addEventListener(type, () => this.start(), true);
    document.addEventListener('visibilitychange', () => {
      if (this.context)
        document.hidden ? this.context.suspend() : this.context.resume();
    });
  }

  start() {
    if (!this.context && window.AudioContext) {
      this.context = new AudioContext();
      this.api.clearSound();
    }
    if (this.context && this.context.state !== 'running')
      this.context.resume();
  }

  /** @param {number} frameSeconds How long the last frame took, as a guess at the next. */
  feed(frameSeconds) {
    const context = this.context;
    if (!context || context.state !== 'running')
      return;
    const rate = context.sampleRate;
    const lead = Math.min(Math.max(leastLead, 2.5 * frameSeconds), mostLead);
    const first = Math.max(this.queuedFrames, Math.ceil(context.currentTime * rate));
    const count = Math.ceil((context.currentTime + lead) * rate) - first;
    if (count <= 0)
      return;
    this.queuedFrames = first + count;
    const address = this.api.renderSound(count, rate);
    const samples = new Float32Array(this.api.memory.buffer, address >>> 0, 2 * count);
    if (samples.every(sample => sample === 0))
      return;
    const buffer = context.createBuffer(2, count, rate);
    for (const channel of [0, 1])
      buffer.getChannelData(channel).forEach((_, i, data) => { data[i] = samples[2 * i + channel]; });
    const source = new AudioBufferSourceNode(context, {buffer});
    source.connect(context.destination);
    source.start(first / rate);
  }
}
