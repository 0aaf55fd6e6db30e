// Replays on their way to a friend, and from one. No server has a part in it.
import {element, showNotice} from './document.mjs';
import {tr} from './language.mjs';

const mostBytes = 64 * 2 ** 20; // As `limits::fileBytes`.
/** TypeScript 4.8 takes it that every browser can share. */
const sharer = /** @type {Partial<Navigator>} */ (navigator);

/** A share sheet takes a file of plain text, and in Chromium none of JSON. */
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
  setTimeout(() => URL.revokeObjectURL(link.href), 60000); // Nothing tells when the download is over.
}

/**
 * Hands the running game's replay to the device's share sheet or, with none, saves it.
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
    // A frame may be forbidden to share. The other error is the player's own Cancel.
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
    const deepest = 100; // No replay is nested so deeply, and handing it over would overflow the stack.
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
    chooser.value = ''; // Or choosing the same file again would be no change.
  });
}

export function chooseReplay() {
  showNotice(tr('Choose the replay that a friend has sent you from this game.'));
  element('replayFile').click();
}
