// The page's own buttons. During play they are hidden, except for Pause on a touch screen.
import {element} from './document.mjs';
import {canShare, chooseReplay, sendReplay} from './race.mjs';

/**
 * What WebHost::status gives.
 * @typedef {object} Status
 * @property {boolean} flying
 * @property {boolean} hasReplay
 * @property {boolean} offersRace
 * @property {boolean} aimsWithMouse
 * @property {boolean} mouseAim
 * @property {boolean} muted
 * @property {number} [musicVolume] Per cent, if the game has music.
 * @property {boolean} takesTaps
 * @property {string} [stick] The label of the left stick, if there is a use for one.
 * @property {import('./touch.mjs').TouchButton[]} buttons
 */

const musicSlider = () => /** @type {HTMLInputElement} */ (element('musicVolume'));

/** @param {import('./module.mjs').Player} player */
export function bindToolbar(player) {
  const api = player.api;
  /** @param {{muted?: boolean, mouseAim?: boolean}} toggled */
  const togglePreferences = ({muted = false, mouseAim = false}) => {
    /** @type {Status} */
    const now = player.answer(api.status());
    api.setPreferences(now.muted !== muted, now.mouseAim !== mouseAim,
      matchMedia('(prefers-reduced-motion: reduce)').matches);
  };
  togglePreferences({});

  const actions = {
    sound: () => togglePreferences({muted: true}),
    mouseAim: () => togglePreferences({mouseAim: true}),
    fullScreen: () =>
      document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
    saveReplay: () => sendReplay(player),
    shareReplay: () => sendReplay(player),
    race: chooseReplay,
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id).addEventListener('click', action);
    // A clicked button would take the focus, and would then get Space and Enter instead of the game.
    element(id).addEventListener('mousedown', event => event.preventDefault());
  }
  musicSlider().addEventListener('input', () => api.setMusicVolume(musicSlider().valueAsNumber));
  // If the slider kept the focus, it would get the arrow keys instead of the game.
  element('music').addEventListener('click', event => {
    event.preventDefault();
    musicSlider().blur();
  });
  // Pause reacts to pointerdown, because a tap causes no click while another finger is down.
  element('pause').addEventListener('pointerdown', () => api.pauseGame());
  // Suppress the tap's click, which would go to the button that replaces Pause.
  element('pause').addEventListener('touchend', event => event.preventDefault());
}

/**
 * @param {Status} status
 * @param {boolean} touch
 */
export function showToolbar(status, touch) {
  const offered = {
    pause: touch && status.flying,
    sound: !status.flying,
    music: !status.flying && status.musicVolume !== undefined,
    mouseAim: !status.flying && !touch && status.mouseAim === status.aimsWithMouse,
    fullScreen: !status.flying && Boolean(document.fullscreenEnabled),
    saveReplay: !status.flying && status.hasReplay && !canShare,
    shareReplay: !status.flying && status.hasReplay && canShare,
    race: !status.flying && status.offersRace,
  };
  for (const [id, shown] of Object.entries(offered))
    element(id).hidden = !shown;
  element('sound').setAttribute('aria-pressed', String(!status.muted));
  element('mouseAim').setAttribute('aria-pressed', String(status.mouseAim));
  musicSlider().valueAsNumber = status.musicVolume || 0;
  element('room').style.cursor = status.flying && status.aimsWithMouse ? 'crosshair' : '';
}
