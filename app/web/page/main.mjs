// Starts the game, runs its frames, and gives the page its global `starwright`.
import {element, embedded, showNotice, unpacked} from './document.mjs';
import {bindKeys, bindMouse, Gamepads} from './input.mjs';
import {addPlayersTexts, tr, translateDocument} from './language.mjs';
import {Player} from './module.mjs';
import {Picture} from './picture.mjs';
import {takeReplays} from './race.mjs';
import {Sound} from './sound.mjs';
import {GameStorage} from './storage.mjs';
import {bindToolbar, showToolbar} from './toolbar.mjs';
import {TouchControls} from './touch.mjs';

/** @param {() => void} left Called when the page loses the keyboard focus or is hidden. */
function followFocus(left) {
  const invitation = element('invitation');
  invitation.hidden = document.hasFocus();
  invitation.addEventListener('click', () => {
    window.focus();
    invitation.hidden = true;
  });
  // Otherwise the press would focus the page and hide the invitation, and the rest of the click would go to the game.
  invitation.addEventListener('mousedown', event => event.preventDefault());
  window.addEventListener('focus', () => { invitation.hidden = true; });
  window.addEventListener('blur', () => {
    invitation.hidden = false;
    left();
  });
  document.addEventListener('visibilitychange', () => document.hidden && left());
}

/** @param {Player} player */
function runFrames(player) {
  const api = player.api;
  const touch = new TouchControls(api, picture);
  const sound = new Sound(api);
  const gamepads = new Gamepads(api, () => sound.start());
  bindKeys(player);
  bindMouse(api, picture);
  bindToolbar(player);
  takeReplays(player);
  const interrupt = () => {
    touch.liftAll();
    gamepads.poll(false);
    api.releaseKeys();
    api.playerLeft();
  };
  followFocus(interrupt);
  // Turning the device or leaving full screen moves the controls from under the thumbs, so both interrupt the game.
  matchMedia('(orientation: portrait)').addEventListener('change', interrupt);
  document.addEventListener('fullscreenchange', () => document.fullscreenElement || interrupt());

  let shownStatus = '';
  /** @param {number} milliseconds The time since the last frame. */
  const runFrame = milliseconds => {
    gamepads.poll(element('invitation').hidden);
    api.advance(milliseconds);
    sound.feed(milliseconds / 1000);
    const text = player.text(api.status());
    if (shownStatus !== text + touch.shown) {
      shownStatus = text + touch.shown;
      /** @type {import('./toolbar.mjs').Status} */
      const status = JSON.parse(text);
      showToolbar(status, touch.shown);
      touch.offer(status);
    }
    picture.tellRoom(player, touch.shown);
    api.paint(devicePixelRatio, milliseconds);
    touch.showThrottle();
  };
  runFrame(0);

  let last = NaN;
  requestAnimationFrame(function next(now) {
    try {
      runFrame(Math.max(now - last, 0) || 0);
      last = now;
      requestAnimationFrame(next);
    } catch (error) {
      explainFailure(error);
    }
  });
}

async function compilePlayer() {
  const bytes = unpacked('player');
  try {
    return await WebAssembly.compile(bytes);
  } catch {
    // If the module is valid, only a security policy can have refused it.
    if (window.WebAssembly && WebAssembly.validate(bytes))
      throw new Error(tr('This site’s Content-Security-Policy forbids WebAssembly. It must allow “wasm-unsafe-eval”.'));
    throw new Error(tr('This game needs WebAssembly, which is turned off or too old in this browser.'));
  }
}

async function startGame() {
  const module = await compilePlayer();
  addPlayersTexts();
  /** @type {import('./identity.mjs').About} */
  const about = embedded('about');
  const player = await Player.load(module, picture, await GameStorage.open(about));
  player.push(embedded('project'));
  player.push(embedded('replay'));
  const {title} = player.answer(player.api.start(about.game === 'dangerous', Math.random() * 2 ** 53));
  document.title = title;
  picture.canvas.setAttribute('aria-label', title);
  runFrames(player);
  return player;
}

/** @param {unknown} error */
function explainFailure(error) {
  const reason = error instanceof Error ? error.message : String(error);
  showNotice(tr('The game cannot run. %1').replace('%1', () => reason), true);
}

/** @type {Player | null} */
let running = null;

function runningPlayer() {
  if (!running)
    throw new Error(tr('Wait for starwright.ready first.'));
  return running;
}

translateDocument();
const picture = new Picture();
const starwright = {
  ready: startGame().then(player => { running = player; }),

  state() {
    const player = runningPlayer();
    return player.answer(player.api.state());
  },

  screen() {
    const player = runningPlayer();
    /** @type {{x: number, y: number}[]} */
    const marks = player.answer(player.api.marks());
    return marks.map(mark => ({...mark, x: mark.x + picture.centre.x, y: mark.y + picture.centre.y}));
  },

  /** @param {string} text */
  verify(text) {
    const player = runningPlayer();
    player.push(JSON.parse(text.replace(/^\ufeff/, '')));
    return player.answer(player.api.verify());
  },
};
starwright.ready.catch(explainFailure);
Object.assign(window, {starwright});
