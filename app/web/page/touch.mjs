// The stick and the buttons on a touch screen. The player says which buttons there are.
import {element} from './document.mjs';

/**
 * @typedef {{type: number, code: number, player: number, label: string, isStick: boolean, isLeft: boolean}} TouchButton
 */
/** @typedef {{node: HTMLElement, button?: TouchButton}} Control */
/**
 * A stick keeps the finger that came down on it, and so does the picture of a game that takes taps.
 * @typedef {{x: number, y: number, stick?: Control, isOnPicture?: boolean}} Finger
 */

/** A round control answers this far out, in its radii. So a thumb between two buttons presses both. */
const touchReach = 1.3;

/**
 * From a control's centre to a finger, in its radii.
 * @param {Control} control
 * @param {Finger} finger
 * @returns {[number, number]}
 */
function offsetOf(control, finger) {
  const box = control.node.getBoundingClientRect();
  return [2 * (finger.x - box.left) / box.width - 1, 2 * (finger.y - box.top) / box.height - 1];
}

/**
 * @param {Control} control
 * @param {Finger} finger
 */
function isUnder(control, finger) {
  if (control.node.hidden)
    return false;
  const [x, y] = offsetOf(control, finger);
  return control.node.classList.contains('lesser') ? Math.max(Math.abs(x), Math.abs(y)) <= 1
    : Math.hypot(x, y) <= touchReach;
}

/**
 * The buttons of one side. Its first are round, and the lesser ones stand above them.
 * @param {TouchButton[]} buttons
 * @param {number} round How many are.
 * @returns {Control[]}
 */
function controlsOf(buttons, round) {
  return buttons.map((button, i) => {
    const node = document.createElement('div');
    node.textContent = button.label;
    if (button.isStick) {
      node.className = 'stick';
      node.append(Object.assign(document.createElement('div'), {className: 'knob'}));
    } else if (i >= round) {
      node.className = 'lesser';
      node.style.cssText = `--row: ${(i - round) >> 1}; --column: ${(i - round) & 1}`;
    }
    return {node, button};
  });
}

export class TouchControls {
  /**
   * @param {import('./module.mjs').Exports} api
   * @param {import('./picture.mjs').Picture} picture
   */
  constructor(api, picture) {
    this.api = api;
    this.picture = picture;
    this.shown = false;
    this.flying = false;
    this.takesTaps = false;
    this.offered = '';
    /** @type {Finger | undefined} The newest on the picture, which stands for the mouse. */
    this.pointing = undefined;
    /** @type {Control} */
    this.stick = {node: element('stick')};
    /** @type {Control[]} */
    this.buttons = [];
    /** @type {Map<number, Finger>} */
    this.fingers = new Map();
    this.show(matchMedia('(pointer: coarse)').matches);

    const room = element('room');
    window.addEventListener('pointerdown', event => {
      this.show(event.pointerType === 'touch');
      if (this.shown && !(event.target instanceof Element && event.target.closest('nav, #invitation')))
        this.land(event);
    });
    window.addEventListener('keydown', () => this.show(false));
    window.addEventListener('pointermove', event => {
      const finger = this.fingers.get(event.pointerId);
      if (finger) {
        Object.assign(finger, {x: event.clientX, y: event.clientY});
        if (finger === this.pointing)
          api.pointAt(...picture.placeOf(event));
        this.follow();
      }
    });
    /** @param {PointerEvent} event */
    const lift = event => this.fingers.delete(event.pointerId) && this.follow();
    window.addEventListener('pointerup', lift);
    window.addEventListener('pointercancel', lift);
    // A tap must not come again as a click, and Safari zooms on a pinch whatever the style sheet says.
    document.addEventListener('touchstart', event => {
      if (event.target === document.body || room.contains(/** @type {Node} */ (event.target)))
        event.preventDefault();
    }, {passive: false});
  }

  /** @param {boolean} shown */
  show(shown) {
    if (shown === this.shown)
      return;
    this.shown = shown;
    this.liftAll();
    element('touch').hidden = !shown;
    document.body.classList.toggle('touched', shown);
    this.api.setTouch(shown);
  }

  /** @param {PointerEvent} event */
  land(event) {
    /** @type {Finger} */
    const finger = {x: event.clientX, y: event.clientY};
    // A stick's reach goes over the lesser buttons above it, which keep their own ground.
    const under = [this.stick, ...this.buttons].filter(each => isUnder(each, finger));
    const control = under.find(each => each.node.classList.contains('lesser')) || under[0];
    if (!control && this.flying && this.takesTaps) {
      this.pointing = Object.assign(finger, {isOnPicture: true});
      this.fingers.set(event.pointerId, finger);
      // Each finger is a fresh press, also while another is down.
      for (const down of [false, true])
        this.api.mouseButton(false, down, ...this.picture.placeOf(event));
    } else if (control || this.flying) {
      finger.stick = control && control.node.classList.contains('stick') ? control : undefined;
      this.fingers.set(event.pointerId, finger);
      this.follow();
    } else {
      for (const down of [true, false])
        this.api.mouseButton(false, down, ...this.picture.placeOf(event));
    }
  }

  liftAll() {
    this.fingers.clear();
    this.follow();
  }

  /** Tells the player what the fingers hold. */
  follow() {
    const onPicture = [...this.fingers.values()].filter(each => each.isOnPicture);
    if (this.pointing && onPicture.length === 0)
      this.api.mouseButton(false, false, 0, 0);
    this.pointing = onPicture.pop();

    const fingers = [...this.fingers.values()].filter(each => !each.isOnPicture);
    const thumbs = {left: [0, 0], right: [0, 0]};
    for (const control of [this.stick, ...this.buttons]) {
      const knob = /** @type {HTMLElement | null} */ (control.node.querySelector('.knob'));
      const finger = fingers.find(each => each.stick ? each.stick === control : !knob && isUnder(control, each));
      if (control.button && control.node.classList.contains('held') !== Boolean(finger))
        this.api.touchButton(control.button.type, control.button.code, control.button.player, Boolean(finger));
      control.node.classList.toggle('held', Boolean(finger));
      if (knob) {
        const offset = finger ? offsetOf(control, finger) : [0, 0];
        // A stick is all the way over well inside its rim, which a thumb cannot feel.
        const [x, y] = offset.map(part => part / Math.max(Math.hypot(...offset), 0.7));
        thumbs[control.button ? 'right' : 'left'] = [x, y];
        knob.style.transform = `translate(${75 * x}%, ${75 * y}%)`;
      }
    }
    this.api.setThumbs(thumbs.left[0], thumbs.left[1], thumbs.right[0], thumbs.right[1]);
  }

  /** @param {import('./toolbar.mjs').Status} status */
  offer({flying, takesTaps, stick, buttons}) {
    this.flying = flying;
    this.takesTaps = takesTaps;
    const offered = JSON.stringify([stick, buttons]);
    if (offered === this.offered)
      return;
    this.offered = offered;
    const hasStick = stick !== undefined;
    // A finger that was on an old button must not press the one that takes its place.
    for (const [id, finger] of this.fingers) {
      if (finger.stick !== this.stick || !hasStick)
        this.fingers.delete(id);
    }
    this.follow();
    this.stick.node.hidden = !hasStick;
    element('stickLabel').textContent = stick || '';
    const onTheRight = buttons.filter(button => !button.isLeft);
    const left = controlsOf(buttons.filter(button => button.isLeft), hasStick ? 0 : 2);
    const right = controlsOf(onTheRight, onTheRight.some(button => button.isStick) ? 1 : 2);
    this.buttons = [...right, ...left];
    element('leftButtons').replaceChildren(...left.map(control => control.node));
    element('buttons').replaceChildren(...right.map(control => control.node));
  }
}
