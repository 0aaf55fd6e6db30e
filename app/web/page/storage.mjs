// One game's part of localStorage. What the browser will not keep lasts for as long as the page is open.
import {showNotice} from './document.mjs';
import {prefixOfGame} from './identity.mjs';
import {tr} from './language.mjs';
import {takeOverOldStores} from './migration.mjs';
import {StoredReplays} from './replays.mjs';

export class GameStorage {
  /** @param {import('./identity.mjs').About} about */
  static async open(about) {
    const storage = new GameStorage(prefixOfGame(about));
    takeOverOldStores(about, storage.prefix);
    await storage.replays.packAll();
    // A browser that will keep nothing is found out before there is a score to lose.
    storage.write('opened', `["${Date.now()}"]`);
    return storage;
  }

  /** @param {string} prefix Of all its keys. */
  constructor(prefix) {
    this.prefix = prefix;
    /** @type {Map<string, string>} */
    this.unsaved = new Map();
    this.warned = false;
    this.replays = new StoredReplays(this);
  }

  /**
   * @param {string} key
   * @returns {string[]}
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
    let saved = this.keep(key, list);
    // Replays are large, and give way to scores.
    while (!saved && this.replays.dropOne())
      saved = this.keep(key, list);
    if (!saved && !this.warned) {
      this.warned = true;
      showNotice(tr('Scores will not be kept: the browser’s storage is denied or full.'));
    }
  }

  /**
   * Saves a list, or else holds it for as long as the page is open. Returns whether it was saved.
   * @param {string} key
   * @param {string} list
   */
  keep(key, list) {
    const saved = this.save(key, list);
    if (saved)
      this.unsaved.delete(key);
    else
      this.unsaved.set(key, list);
    return saved;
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
}
