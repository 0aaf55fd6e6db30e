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
  /** @type {string} */
  const text = embedded(name);
  const groups = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let group = 0; 4 * group < groups.byteLength; ++group) {
    let number = 0;
    for (let i = 5 * group; i < 5 * group + 5; ++i) {
      const code = text.charCodeAt(i) || 126; // A short last group is padded with the highest digit.
      number = 85 * number + code - 40 - Number(code > 60) - Number(code > 92);
    }
    groups.setUint32(4 * group, number);
  }
  return unpackLzma(new Uint8Array(groups.buffer, 4), groups.getUint32(0));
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
