// Sends replays to friends, and opens theirs. No server is involved.
import {element, showNotice} from './document.mjs';
import {tr} from './language.mjs';

const mostBytes = 64 * 2 ** 20; // The same as `limits::fileBytes`.
/** TypeScript 4.8 assumes that every browser has the Web Share API. */
const sharer = /** @type {Partial<Navigator>} */ (navigator);

/** Replays are shared as plain text, since Chromium's share sheet refuses JSON files. */
function textFile(text = '', name = 'replay') {
  return new File([text], `${name}.txt`, {type: 'text/plain'});
}

export const canShare = Boolean(sharer.canShare && sharer.canShare({files: [textFile()]}));

/**
 * @param {string} text
 * @param {string} name
 */
function download(text, name) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], {type: 'application/json'}));
  link.download = `${name}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000); // No event says when the download is over.
}

/**
 * Hands the running game's replay to the device's share sheet, or saves it if the device cannot share.
 * @param {import('./module.mjs').Player} player
 */
export function sendReplay(player) {
  const text = player.text(player.api.replayText());
  if (!text) {
    showNotice(tr('A replay holds up to four hours, and this game is longer.'));
    return;
  }
  const title = [...document.title.replace(/[\\/:*?"<>|\s]+/g, ' ')].slice(0, 60).join('').trim();
  const name = `${title} ${player.api.replayScore()}`;
  if (!canShare) {
    download(text, name);
    return;
  }
  navigator.share({files: [textFile(text, name)], title: name}).catch(error => {
    // AbortError means that the player cancelled. After any other error, as in a frame that may not share, save the
    // file.
    if (error.name !== 'AbortError')
      download(text, name);
  });
}

/**
 * Opens a replay that is dropped on the page, chosen or pasted.
 * @param {import('./module.mjs').Player} player
 */
export function takeReplays(player) {
  /** @param {Blob} file */
  const open = async file => {
    element('notice').hidden = true; // It may still be asking for this file.
    // No replay is nested this deeply. Passing a far deeper value to the module would overflow the stack.
    const deepest = 100;
    /** @type {(value: any, depth: number) => boolean} */
    const isShallow = (value, depth) => !(value instanceof Object) ||
      (depth < deepest && Object.values(value).every(item => isShallow(item, depth + 1)));
    const replay = file.size > mostBytes ? null : await new Response(file).json().catch(() => null);
    player.push(isShallow(replay, 0) ? replay : null);
    player.api.openReplay();
  };
  /** @param {DataTransfer | null} data */
  const take = data => data && open(data.files[0] || new Blob([data.getData('text')]));

  window.addEventListener('dragover', event => event.preventDefault());
  window.addEventListener('drop', event => {
    event.preventDefault();
    take(event.dataTransfer);
  });
  document.addEventListener('paste', event => take(event.clipboardData));
  const chooser = /** @type {HTMLInputElement} */ (element('replayFile'));
  chooser.addEventListener('change', () => {
    if (chooser.files && chooser.files[0])
      open(chooser.files[0]);
    chooser.value = ''; // Otherwise choosing the same file again would cause no change event.
  });
}

export function chooseReplay() {
  showNotice(tr('Choose the replay that a friend has sent you from this game.'));
  element('replayFile').click();
}
