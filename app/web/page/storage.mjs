// One game's part of localStorage. Values that the browser will not store are held in memory while the page is open.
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
    // Write something now, so that a browser that stores nothing is reported before there is a score to lose.
    storage.write('opened', `["${Date.now()}"]`);
    return storage;
  }

  /** @param {string} prefix The prefix of all the game's keys. */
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
      // The storage is denied, or the text is not JSON.
    }
    // A damaged text is passed on unchanged, so that the module can keep a copy of it.
    return text ? [text] : [];
  }

  /**
   * @param {string} key
   * @param {string} list As JSON.
   */
  write(key, list) {
    let saved = this.keep(key, list);
    // Replays are large, so they are dropped to make room for scores.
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
