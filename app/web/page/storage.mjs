// One game's part of localStorage. What the browser will not keep lasts for as long as the page is open.
import {showNotice} from './document.mjs';
import {tr} from './language.mjs';

export class GameStorage {
  /** @param {string} identity Of the game. With none, the page's address tells it from others. */
  constructor(identity) {
    this.prefix = `starwright/${JSON.stringify(identity || location.pathname)}/`;
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
    this.warned = false;
    // A browser that will keep nothing is found out before there is a score to lose.
    this.write('opened', `["${Date.now()}"]`);
  }

  /**
   * @param {string} key
   * @returns {unknown}
   */
  read(key) {
    let text = '';
    try {
      text = this.unsaved.get(key) || localStorage.getItem(this.prefix + key) || '[]';
      const list = JSON.parse(text);
      if (Array.isArray(list) && list.every(item => typeof item === 'string'))
        return list;
    } catch {
      // The storage is denied, or the text is no JSON.
    }
    // The player gets a damaged text as it is, and can keep it aside.
    return text ? [text] : [];
  }

  /**
   * @param {string} key
   * @param {string} list As JSON.
   */
  write(key, list) {
    const isReplay = key.startsWith('replays/');
    let saved = this.save(key, list);
    // Replays are large, and give way to scores.
    while (!saved && !isReplay && this.dropReplay())
      saved = this.save(key, list);
    if (saved) {
      this.unsaved.delete(key);
      return;
    }
    this.unsaved.set(key, list);
    if (!isReplay && !this.warned) {
      this.warned = true;
      showNotice(tr('Scores will not be kept: the browser’s storage is denied or full.'));
    }
  }

  /**
   * @param {string} key
   * @param {string} list
   */
  save(key, list) {
    try {
      if (list.trim() === '[]')
        localStorage.removeItem(this.prefix + key);
      else
        localStorage.setItem(this.prefix + key, list);
      return true;
    } catch {
      return false;
    }
  }

  dropReplay() {
    try {
      const key = Object.keys(localStorage).find(each => each.startsWith(`${this.prefix}replays/`));
      if (key)
        localStorage.removeItem(key);
      return key !== undefined;
    } catch {
      return false;
    }
  }
}
