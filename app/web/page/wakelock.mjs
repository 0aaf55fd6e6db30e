// Holds off the screen saver for a while. A desktop counts keys and the mouse as activity, but not a gamepad.

const awakeMilliseconds = 60000;

export class WakeLock {
  constructor() {
    /** @type {Promise<{release: () => void} | null> | null} It gives null where the browser refuses. */
    this.request = null;
    this.timer = 0;
    // The browser takes a hidden page's lock away.
    document.addEventListener('visibilitychange', () => this.release());
  }

  /** Keeps the screen on for a minute from now. */
  extend() {
    const {wakeLock} = /** @type {any} */ (navigator);
    if (wakeLock && !this.request)
      this.request = wakeLock.request('screen').catch(() => null);
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.release(), awakeMilliseconds);
  }

  release() {
    if (this.request)
      this.request.then(lock => lock && lock.release());
    this.request = null;
  }
}
