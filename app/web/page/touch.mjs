// The stick and the buttons on a touch screen. The module says which buttons there are.
import {element} from './document.mjs';

/**
 * @typedef {object} TouchButton
 * @property {number} type
 * @property {number} code
 * @property {number} player
 * @property {string} label
 * @property {boolean} isStick
 * @property {boolean} isThrottle
 * @property {boolean} isLeft
 */
/** @typedef {{node: HTMLElement, button?: TouchButton}} Control */
/**
 * A finger that lands on a stick or the throttle stays with that control wherever it moves. Likewise, a finger that
 * lands on a menu, or on the picture of a game that takes taps, stays with the picture.
 * @typedef {{x: number, y: number, stick?: Control, isOnPicture?: boolean, anchor?: [number, number]}} Finger
 */

/** A round control responds out to this many times its radius, so that a thumb between two buttons presses both. */
const touchReach = 1.3;
const fullDrag = 24; // CSS pixels by which a finger on the picture must move to push the stick all the way.
const leftButton = 1; // A `MouseButton`.

/** @param {Control} control */
function isSquare(control) {
  return control.node.matches('.lessers > *, .throttle');
}

/**
 * The offset from a control's centre to a finger, in units of the control's radius.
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
  return isSquare(control) ? Math.max(Math.abs(x), Math.abs(y)) <= 1 : Math.hypot(x, y) <= touchReach;
}

/**
 * How far a finger on the picture pushes the stick, from -1 to 1 on each axis. The push is measured from an anchor that
 * trails behind the finger, so that turning back takes effect at once.
 * @param {Finger} finger
 */
function pushOf(finger) {
  const [left, top] = finger.anchor || [finger.x, finger.y];
  const [x, y] = [finger.x - left, finger.y - top].map(part => Math.max(-1, Math.min(part / fullDrag, 1)));
  finger.anchor = [finger.x - x * fullDrag, finger.y - y * fullDrag];
  // A tap is never quite still.
  return [x, y].map(part => Math.abs(part) < 0.25 ? 0 : part);
}

/**
 * Puts the buttons of one side into its element. The first buttons are round, and the rest go in rows above them.
 * @param {string} id
 * @param {TouchButton[]} buttons
 * @param {number} round How many of the buttons are round.
 * @returns {Control[]}
 */
function fillSide(id, buttons, round) {
  /** @param {string} className */
  const newNode = (className, textContent = '') =>
    Object.assign(document.createElement('div'), {className, textContent});
  const controls = buttons.map(button => {
    const node = newNode('control', button.label);
    if (button.isStick || button.isThrottle) {
      node.classList.add(button.isStick ? 'stick' : 'throttle');
      node.append(newNode('knob'));
    }
    return {node, button};
  });
  const nodes = controls.map(control => control.node);
  const lessers = newNode('lessers');
  lessers.append(...nodes.slice(round));
  element(id).replaceChildren(...nodes.slice(0, round), lessers);
  return controls;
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
    /** Whether a drag on the picture works the stick, so that one thumb can both move and fire. */
    this.takesDrags = false;
    this.offered = '';
    /** @type {Finger | undefined} The newest finger on the picture, which acts as the mouse. */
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
      this.show(event.pointerType !== 'mouse');
      if (this.shown && !(event.target instanceof Element && event.target.closest('nav, #invitation')))
        this.land(event);
    });
    window.addEventListener('keydown', () => this.show(false));
    window.addEventListener('pointermove', event => {
      const finger = this.fingers.get(event.pointerId);
      if (finger) {
        Object.assign(finger, {x: event.clientX, y: event.clientY});
        if (finger === this.pointing && this.flying)
          api.pointAt(...picture.placeOf(event));
        this.follow();
      }
    });
    /** @param {PointerEvent} event */
    const lift = event => this.fingers.delete(event.pointerId) && this.follow();
    window.addEventListener('pointerup', lift);
    window.addEventListener('pointercancel', lift);
    // Prevent the default, or a tap would also arrive as a click, and Safari would zoom on a pinch despite the style
    // sheet.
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
    document.documentElement.classList.toggle('touched', shown);
    this.api.setTouch(shown);
  }

  /** @param {PointerEvent} event */
  land(event) {
    /** @type {Finger} */
    const finger = {x: event.clientX, y: event.clientY};
    // A stick's reach overlaps the square controls beside it. A finger on a square control goes to that control.
    const under = [this.stick, ...this.buttons].filter(each => isUnder(each, finger));
    const control = under.find(isSquare) || under[0];
    if (!control && (this.takesTaps || !this.flying)) {
      this.pointing = Object.assign(finger, {isOnPicture: true});
      finger.anchor = [finger.x, finger.y];
      this.fingers.set(event.pointerId, finger);
      // Release and press again, so that each finger counts as a new press even while another is down.
      for (const down of [false, true])
        this.api.mouseButton(leftButton, down, ...this.picture.placeOf(event));
    } else {
      finger.stick = control && control.node.matches('.stick, .throttle') ? control : undefined;
      this.fingers.set(event.pointerId, finger);
      this.follow();
    }
  }

  liftAll() {
    this.fingers.clear();
    this.follow();
  }

  /** Tells the module which controls the fingers are holding. */
  follow() {
    const onPicture = [...this.fingers.values()].filter(each => each.isOnPicture);
    if (this.pointing && onPicture.length === 0)
      this.api.mouseButton(leftButton, false, 0, 0);
    this.pointing = onPicture.pop();

    const fingers = [...this.fingers.values()].filter(each => !each.isOnPicture);
    const thumbs = {left: [0, 0], right: [0, 0]};
    for (const control of [this.stick, ...this.buttons]) {
      const knob = /** @type {HTMLElement | null} */ (control.node.querySelector('.knob'));
      const finger = fingers.find(each => each.stick ? each.stick === control : !knob && isUnder(control, each));
      if (control.button && control.button.isThrottle) {
        if (finger)
          this.api.setThrottle(0.25 - 0.75 * offsetOf(control, finger)[1]);
        continue;
      }
      if (control.button && control.node.classList.contains('held') !== Boolean(finger))
        this.api.touchButton(control.button.type, control.button.code, control.button.player, Boolean(finger));
      control.node.classList.toggle('held', Boolean(finger));
      if (knob) {
        const offset = finger ? offsetOf(control, finger) : [0, 0];
        // A stick reaches full deflection well inside its rim, since a thumb cannot feel where the rim is.
        const [x, y] = offset.map(part => part / Math.max(Math.hypot(...offset), 0.7));
        thumbs[control.button ? 'right' : 'left'] = [x, y];
        knob.style.transform = `translate(${75 * x}%, ${75 * y}%)`;
      }
    }
    if (this.takesDrags && this.pointing && !fingers.some(each => each.stick === this.stick))
      thumbs.left = pushOf(this.pointing);
    this.api.setThumbs(thumbs.left[0], thumbs.left[1], thumbs.right[0], thumbs.right[1]);
  }

  /** Call it in each frame, since the speed changes without a finger too. */
  showThrottle() {
    const throttle = this.buttons.find(control => control.button && control.button.isThrottle);
    if (throttle)
      throttle.node.style.setProperty('--place', `${Math.round(100 * (1 - this.api.throttle()) / 1.5)}%`);
  }

  /** @param {import('./toolbar.mjs').Status} status */
  offer({flying, takesTaps, aimsWithMouse, stick, buttons}) {
    this.flying = flying;
    this.takesTaps = takesTaps;
    this.takesDrags = flying && stick !== undefined && !aimsWithMouse && !buttons.some(button => button.isStick);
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
    this.buttons = [...fillSide('buttons', onTheRight, onTheRight.some(button => button.isStick) ? 1 : 2),
      ...fillSide('leftButtons', buttons.filter(button => button.isLeft), hasStick ? 0 : 2)];
  }
}
