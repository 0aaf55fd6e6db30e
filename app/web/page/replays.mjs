// Keeps the replays of high scores small. A replay's text ends with its project, so that part is stored once for all
// replays that have it, and both parts are deflated.
//
// A browser deflates only asynchronously. So a replay is first stored as plain text, and is replaced as soon as it has
// been packed. Replays stored by release 0.2 are plain text too.
import {keysUnder} from './identity.mjs';
import {packText, unpackText} from './zlib.mjs';

export class StoredReplays {
  /** @param {import('./storage.mjs').GameStorage} storage */
  constructor(storage) {
    this.storage = storage;
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  add(name, text) {
    this.storage.keep(`replays/${name}`, JSON.stringify([text]));
    this.pack(name);
  }

  /**
   * The parsed replay, or null if it is missing or damaged.
   * @param {string} name
   * @returns {Promise<unknown>}
   */
  async parsed(name) {
    try {
      const [plain] = this.storage.read(`replays/${name}`);
      if (plain)
        return JSON.parse(plain);
      const [game, projectName] = this.storage.read(`packed/${name}`);
      const [project] = this.storage.read(`projects/${projectName}`);
      return JSON.parse(await unpackText(game) + await unpackText(project));
    } catch {
      return null;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.storage.keep(`replays/${name}`, '[]');
    this.storage.keep(`packed/${name}`, '[]');
    const used = this.namesIn('packed/').map(each => this.storage.read(`packed/${each}`)[1]);
    for (const project of this.namesIn('projects/').filter(each => !used.includes(each)))
      this.storage.keep(`projects/${project}`, '[]');
  }

  /** Removes one replay to make room. Returns whether there was one to remove. */
  dropOne() {
    const [name] = [...this.namesIn('replays/'), ...this.namesIn('packed/')];
    if (name !== undefined)
      this.remove(name);
    return name !== undefined;
  }

  async packAll() {
    for (const name of this.namesIn('replays/'))
      await this.pack(name);
  }

  /** @param {string} name */
  async pack(name) {
    if (!('CompressionStream' in window))
      return;
    const {storage} = this;
    const [text = ''] = storage.read(`replays/${name}`);
    const cut = Math.max(text.indexOf('"project":'), 0);
    const [game, project] = await Promise.all([text.slice(0, cut), text.slice(cut)].map(packText));
    if (storage.read(`replays/${name}`).length === 0)
      return; // The replay was removed while it was being packed.
    const known = this.namesIn('projects/').find(each => storage.read(`projects/${each}`)[0] === project);
    storage.keep(`replays/${name}`, '[]');
    const fits = (known !== undefined || storage.save(`projects/${name}`, JSON.stringify([project]))) &&
      storage.save(`packed/${name}`, JSON.stringify([game, known || name]));
    if (!fits) {
      this.remove(name);
      storage.keep(`replays/${name}`, JSON.stringify([text]));
    }
  }

  /** @param {string} folder */
  namesIn(folder) {
    return keysUnder(this.storage.prefix + folder);
  }
}
