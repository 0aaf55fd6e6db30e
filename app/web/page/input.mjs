// Keys, the mouse and gamepads.
import {element} from './document.mjs';
import {WakeLock} from './wakelock.mjs';

/** @type {Record<string, number>} The values of `Key` in Switch.h. */
const namedKeys = {
  Space: 0x20, Escape: 0x1000000, Backspace: 0x1000003, Enter: 0x1000004, NumpadEnter: 0x1000005, ArrowLeft: 0x1000012,
  ArrowUp: 0x1000013, ArrowRight: 0x1000014, ArrowDown: 0x1000015, ShiftLeft: 0x1000020, ShiftRight: 0x1000020,
};
/** @type {Record<string, string>} */
const markKeys = {Comma: ',', Period: '.', Slash: '/'};

/** Maps a mouse event's `button` to a `MouseButton`. */
const mouseButtons = [1, 4, 2];
/** Maps each button of the standard gamepad to a `PadButton`. */
const padButtons = [0, 1, 2, 3, 9, 10, 30, 31, 4, 6, 7, 8, 11, 12, 13, 14];
/** Sticks that nobody touches stay nearer to the centre than this. */
const restingTravel = 0.35;

/**
 * The `Key` value of a named key, or else the character that the key in that position types on a US keyboard.
 * @param {KeyboardEvent} event
 */
function codeOf(event) {
  const place = /^(?:Key|Digit)(.)$/.exec(event.code);
  return namedKeys[event.code] || (place ? place[1] : markKeys[event.code] || '\0').charCodeAt(0);
}

/** @param {import('./module.mjs').Player} player */
export function bindKeys(player) {
  /** @param {KeyboardEvent} event */
  const follow = event => {
    const down = event.type === 'keydown';
    const isForAButton = event.target instanceof HTMLButtonElement && ['Enter', ' '].includes(event.key);
    if (down && (event.ctrlKey || event.metaKey || event.altKey || isForAButton))
      return;
    // A Mac sends no keyup for a key that is released while Cmd is held.
    if (event.key === 'Meta')
      player.api.releaseKeys();
    const capital = event.key.toUpperCase();
    // The help names keys by the player's own layout. A keyboard for a non-Latin script also carries the US letters, so
    // its keys keep their US names.
    player.push(/^[!-ÿ]$/.test(capital) && !event.shiftKey ? capital : '');
    player.push(/^[\p{L}\p{N}]$/u.test(capital) ? capital : '');
    if (player.api.key(codeOf(event), down, event.repeat) && !isForAButton)
      event.preventDefault();
  };
  window.addEventListener('keydown', follow);
  window.addEventListener('keyup', follow);
}

/**
 * @param {import('./module.mjs').Exports} api
 * @param {import('./picture.mjs').Picture} picture
 */
export function bindMouse(api, picture) {
  const room = element('room');
  /** @param {MouseEvent} event */
  const follow = event => {
    if (event.button < mouseButtons.length)
      api.mouseButton(mouseButtons[event.button], event.type === 'mousedown', ...picture.placeOf(event));
    // The middle button would start to scroll, or paste.
    if (event.button === 1)
      event.preventDefault();
  };
  // These are mouse events, because a second button that is pressed during a drag causes no pointerdown.
  room.addEventListener('mousedown', follow);
  window.addEventListener('mouseup', follow);
  room.addEventListener('mousemove', event => api.pointAt(...picture.placeOf(event)));
  room.addEventListener('mouseleave', () => api.pointerLeft());
  room.addEventListener('wheel', event => {
    const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
    if (api.wheel(-event.deltaY / perNotch))
      event.preventDefault();
  }, {passive: false});
  window.addEventListener('contextmenu', event => event.preventDefault());
}

export class Gamepads {
  /**
   * @param {import('./module.mjs').Exports} api
   * @param {() => void} pressed Is called for each press of a button.
   */
  constructor(api, pressed) {
    this.api = api;
    this.pressed = pressed;
    /** @type {boolean[][]} For each pad, which buttons were down. */
    this.down = [];
    this.wakeLock = new WakeLock();
  }

  /**
   * @param {boolean} heeded False while the page lacks the focus, or a pad would go on playing behind another window.
   */
  poll(heeded) {
    const pads = connectedPads();
    for (let pad = 0; pad < Math.max(pads.length, this.down.length); ++pad) {
      const live = heeded ? pads[pad] : undefined;
      const before = this.down[pad] || [];
      this.down[pad] = padButtons.map((button, i) => {
        const down = Boolean(live && live.buttons[i] && live.buttons[i].pressed);
        if (down !== Boolean(before[i]))
          this.api.padButton(pad, button, down);
        if (down && !before[i])
          this.pressed();
        return down;
      });
      // On a pad that the browser does not know, the third axis may be a trigger, which rests at -1.
      const axes = live ? live.axes.slice(0, live.mapping === 'standard' ? 4 : 2) : [];
      const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = axes;
      if (this.down[pad].includes(true) || Math.hypot(leftX, leftY, rightX, rightY) > restingTravel)
        this.wakeLock.extend();
      if (pad < pads.length)
        this.api.addGamepad(leftX, leftY, rightX, rightY);
    }
  }
}

/** The browser may refuse access to gamepads if the page is in a frame or is not served securely. */
function connectedPads() {
  try {
    return navigator.getGamepads().flatMap(pad => pad && pad.connected ? [pad] : []);
  } catch {
    return [];
  }
}
