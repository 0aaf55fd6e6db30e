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
