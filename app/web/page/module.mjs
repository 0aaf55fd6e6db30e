// Loads the WebAssembly module, and passes values to and from it. The module's side is in app/web/module.
import {showNotice} from './document.mjs';
import {language, tr} from './language.mjs';

/**
 * Exports.cpp and Values.cpp describe these.
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {() => void} _initialize
 * @property {() => void} pushNull
 * @property {(value: boolean) => void} pushFlag
 * @property {(value: number) => void} pushNumber
 * @property {(size: number) => number} textBuffer
 * @property {() => void} pushText
 * @property {(items: number) => void} pushArray
 * @property {(members: number) => void} pushObject
 * @property {(dangerous: boolean, seed: number) => number} start
 * @property {(milliseconds: number) => void} advance
 * @property {(finger: number, letter: number) => void} setRoom
 * @property {(pixelRatio: number, millisecondsSinceLast: number) => void} paint
 * @property {(frames: number, sampleRate: number) => number} renderSound
 * @property {() => void} clearSound
 * @property {() => void} watchReplay
 * @property {() => void} openReplay
 * @property {(code: number, down: boolean, repeats: boolean) => number} key
 * @property {(pad: number, button: number, down: boolean) => void} padButton
 * @property {(leftX: number, leftY: number, rightX: number, rightY: number) => void} addGamepad
 * @property {(type: number, code: number, player: number, down: boolean) => void} touchButton
 * @property {(leftX: number, leftY: number, rightX: number, rightY: number) => void} setThumbs
 * @property {(share: number) => void} setThrottle
 * @property {() => number} throttle
 * @property {(button: number, down: boolean, across: number, downwards: number) => void} mouseButton
 * @property {(across: number, down: number) => void} pointAt
 * @property {() => void} pointerLeft
 * @property {(notches: number) => number} wheel
 * @property {() => void} pauseGame
 * @property {() => void} releaseKeys
 * @property {() => void} playerLeft
 * @property {(on: boolean) => void} setTouch
 * @property {(muted: boolean, mouseAim: boolean, calm: boolean) => void} setPreferences
 * @property {(percent: number) => void} setMusicVolume
 * @property {() => number} status
 * @property {() => number} state
 * @property {() => number} marks
 * @property {() => number} replayScore
 * @property {() => number} replayText
 * @property {() => number} verify
 */

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Formats a number as engine/text/ShortestDecimal.h describes.
 * @param {number} value
 */
function shortestDecimal(value) {
  const size = Math.abs(value);
  const plain = size >= 1e15 && size < Infinity ? String(BigInt(value)) : String(value);
  const scientific = value.toExponential().replace(/e-(\d)$/, 'e-0$1');
  return size >= 1e-6 && (size < 1e15 || plain.length <= scientific.length) ? plain : scientific;
}

export class Player {
  /**
   * @param {WebAssembly.Module} module
   * @param {import('./picture.mjs').Picture} picture
   * @param {import('./storage.mjs').GameStorage} storage
   */
  static async load(module, picture, storage) {
    const player = new Player();
    // The C library makes system calls only to print why it aborts, so every system call just throws.
    const system = new Proxy({}, {get: () => () => { throw new Error('abort'); }});
    const imports = {env: player.imports(picture, storage), 'wasi_snapshot_preview1': system};
    Object.assign(player.api, (await WebAssembly.instantiate(module, imports)).exports);
    player.api._initialize();
    return player;
  }

  constructor() {
    this.api = /** @type {Exports} */ ({});
  }

  /**
   * Imports.h describes these.
   * @param {import('./picture.mjs').Picture} picture
   * @param {import('./storage.mjs').GameStorage} storage
   * @returns {Record<string, (...numbers: number[]) => number | void>}
   */
  imports(picture, storage) {
    return {
      pageMilliseconds: () => performance.now(),
      pageNotice: text => showNotice(this.text(text)),
      pageRead: key => this.push(storage.read(this.text(key))),
      pageWrite: (key, list) => storage.write(this.text(key), this.text(list)),
      pageAddReplay: (name, text) => storage.replays.add(this.text(name), this.text(text)),
      pageRemoveReplay: name => storage.replays.remove(this.text(name)),
      pageFetchReplay: name => {
        storage.replays.parsed(this.text(name)).then(replay => {
          this.push(replay);
          this.api.watchReplay();
        });
      },
      pageTranslate: (source, meaning, count) => this.push(tr(this.text(source), this.text(meaning), count)),
      pageDecimalMark: () => this.push((0.5).toLocaleString(language)[1]),
      pageShortestDecimal: value => this.push(shortestDecimal(value)),
      pageCapitals: text => this.push(this.text(text).normalize('NFKD').toUpperCase()),
      pageTextWidth: text => picture.textWidth(this.text(text)),
      pageShowPixels: (pixels, width, height, left, top, pixelSize) => picture.show(
        new ImageData(new Uint8ClampedArray(this.api.memory.buffer, pixels >>> 0, 4 * width * height), width),
        left, top, pixelSize),
      pageShowCaption: (text, x, y, height, colour) => picture.showCaption(this.text(text), x, y, height, colour),
    };
  }

  /** @param {number} address The address of a C string in the module's memory. */
  text(address) {
    const rest = new Uint8Array(this.api.memory.buffer, address >>> 0);
    return decoder.decode(rest.subarray(0, rest.indexOf(0)));
  }

  /**
   * Parses the JSON that the module returned, and throws if it holds an `error`.
   * @param {number} address
   * @returns {any}
   */
  answer(address) {
    const value = JSON.parse(this.text(address));
    if ('error' in value)
      throw new Error(value.error);
    return value;
  }

  /** @param {any} value Anything that JSON holds. */
  push(value) {
    const api = this.api;
    if (typeof value === 'number') {
      api.pushNumber(value);
    } else if (typeof value === 'string') {
      const bytes = encoder.encode(value);
      const address = api.textBuffer(bytes.length); // This may replace the memory's buffer.
      new Uint8Array(api.memory.buffer, address >>> 0).set(bytes);
      api.pushText();
    } else if (typeof value === 'boolean') {
      api.pushFlag(value);
    } else if (value === null) {
      api.pushNull();
    } else if (Array.isArray(value)) {
      value.forEach(item => this.push(item));
      api.pushArray(value.length);
    } else {
      // Qt's parser sorts keys, and a project must be read in the same order here.
      const keys = Object.keys(value).sort();
      for (const key of keys) {
        this.push(key);
        this.push(value[key]);
      }
      api.pushObject(keys.length);
    }
  }
}
