// Access to the page's elements, and to the data that the export has embedded in the page.
import {unpackLzma} from './lzma.mjs';

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * The value in one of the page's blocks of JSON, or null if there is no such block.
 * @param {string} name
 * @returns {any}
 */
export function embedded(name) {
  const block = document.getElementById(`starwright-${name}`);
  return block && JSON.parse(block.textContent || '');
}

/**
 * The bytes of a block that `writePackedBlock` in engine/formats/web/PageBlock.h wrote.
 * @param {string} name
 */
export function unpacked(name) {
  const bytes = Uint8Array.from(atob(embedded(name)), letter => letter.charCodeAt(0));
  return unpackLzma(bytes.subarray(4), new DataView(bytes.buffer).getUint32(0));
}

let noticeTimer = 0;

/**
 * @param {string} text
 * @param {boolean} lasts Whether the notice stays, instead of hiding after a few seconds.
 */
export function showNotice(text, lasts = false) {
  const notice = element('notice');
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  if (!lasts)
    noticeTimer = window.setTimeout(() => { notice.hidden = true; }, 6000);
}
