// The page's own elements, and the data that the export has put among them.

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
 * The bytes of a block that holds zlib data in base 64.
 * @param {string} name
 */
export function unpacked(name) {
  const text = atob(embedded(name));
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i)
    packed[i] = text.charCodeAt(i);
  const {DecompressionStream} = /** @type {any} */ (window); // TypeScript 4.8 does not declare it.
  const stream = /** @type {ReadableStream} */ (new Response(packed).body);
  return new Response(stream.pipeThrough(new DecompressionStream('deflate')));
}

let noticeTimer = 0;

/**
 * @param {string} text
 * @param {boolean} lasts Whether it stays for good.
 */
export function showNotice(text, lasts = false) {
  const notice = element('notice');
  notice.textContent = text;
  notice.hidden = false;
  clearTimeout(noticeTimer);
  if (!lasts)
    noticeTimer = window.setTimeout(() => { notice.hidden = true; }, 6000);
}
