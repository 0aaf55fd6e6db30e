// Once a frame, queues the mixer's samples a little ahead of playback. An AudioWorklet is not used: it would need a
// file of its own or, to share the module's memory, headers that game-jam sites do not send.

const leastLead = 0.05; // Seconds.
const mostLead = 0.5;
const longestStall = 0.5; // Seconds. No device's buffer lasts this long.

export class Sound {
  /** @param {import('./module.mjs').Exports} api */
  constructor(api) {
    this.api = api;
    /** @type {AudioContext | null} */
    this.context = null;
    this.queuedFrames = 0; // The end of the queued sound, in sample frames on the context's clock.
    this.lastTime = 0;
    this.stalledSeconds = 0; // How long the context's clock has stood still.
    this.deviceSeconds = 0; // How much sound the device takes at once.
    // A browser allows sound only after one of these events.
    for (const type of ['keydown', 'mousedown', 'pointerup', 'touchend'])
      window.addEventListener(type, () => this.start(), true);
    document.addEventListener('visibilitychange', () => {
      if (this.context)
        document.hidden ? this.context.suspend() : this.context.resume();
    });
  }

  start() {
    // After a phone call, iOS reports the context as running although its clock has stopped. Only a new context plays
    // again.
    if (this.context && this.stalledSeconds > longestStall) {
      this.context.close();
      this.context = null;
    }
    if (!this.context && window.AudioContext) {
      this.context = new AudioContext();
      this.queuedFrames = this.lastTime = this.stalledSeconds = 0;
      this.deviceSeconds = this.context.baseLatency || 0;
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
    // The clock advances by a whole device buffer at a time, and that much sound must already be queued. The frame's
    // own time is subtracted, so that a slow frame is not mistaken for a large buffer.
    const jump = context.currentTime - this.lastTime;
    this.lastTime = context.currentTime;
    this.stalledSeconds = jump > 0 ? 0 : this.stalledSeconds + frameSeconds;
    this.deviceSeconds = Math.max(0.9999 * this.deviceSeconds, jump < longestStall ? jump - frameSeconds : 0);
    const lead = Math.min(Math.max(leastLead, this.deviceSeconds + 2.5 * frameSeconds), mostLead);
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
