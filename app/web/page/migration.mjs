// In release 0.2, a page whose game had no title of its own stored everything under the page's exact path. This moves
// that data to the game's present prefix.
import {keysUnder, pagePaths, prefixFor} from './identity.mjs';

const topTenSize = 10;

/**
 * @param {string} key
 * @returns {string[]}
 */
function storedList(key) {
  return JSON.parse(localStorage.getItem(key) || '[]');
}

/**
 * Whether the data under a prefix belongs to this game, judged by the projects in its replays. If there are no replays,
 * the data is assumed to belong to this game.
 * @param {string} prefix
 * @param {import('./identity.mjs').About} about
 */
function isOfThisGame(prefix, about) {
  const names = keysUnder(`${prefix}replays/`);
  return names.length === 0 || names.some(name => {
    /** @type {{title?: string, author?: string, levels?: {name: string}[]}} */
    const {title = '', author = '', levels = []} = JSON.parse(storedList(`${prefix}replays/${name}`)[0]).project;
    const sharesALevel = levels.length === 0 || levels.some(level => about.levels.includes(level.name));
    return `${title}\n${author}` === about.identity && sharesALevel;
  });
}

/** @param {string} table The prefix of the score table's keys. */
function scoresIn(table) {
  return Array.from({length: Number(storedList(`${table}size`)[0] || 0)}, (_, i) => {
    const [initials, score, replay] = ['initials', 'score', 'replay'].map(
      field => storedList(`${table}${i + 1}/${field}`)[0]);
    return {initials, score, replay};
  });
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string} table The part of the table's keys that follows `from` or `to`.
 */
function mergeTopTen(from, to, table) {
  const scores = [...scoresIn(to + table), ...scoresIn(from + table)].sort((a, b) => Number(b.score) - Number(a.score));
  for (const {replay} of scores.splice(topTenSize))
    [from, to].forEach(prefix => localStorage.removeItem(`${prefix}replays/${replay}`));
  scores.forEach((entry, i) => {
    for (const [field, text] of Object.entries(entry))
      localStorage.setItem(`${to}${table}${i + 1}/${field}`, JSON.stringify([text]));
  });
  localStorage.setItem(`${to}${table}size`, `["${scores.length}"]`);
  keysUnder(from + table).forEach(key => localStorage.removeItem(from + table + key));
}

/**
 * What a key should hold when two addresses of the game both have it.
 * @param {string} key
 * @param {string[]} newer
 * @param {string[]} older
 */
function mergedList(key, newer, older) {
  const both = [...newer, ...older];
  if (key.endsWith('/reached'))
    return [...new Set(both)];
  if (key.endsWith('/ticks'))
    return [String(Math.min(...both.map(Number)))];
  if (key.endsWith('/accuracy'))
    return [String(Math.max(...both.map(Number)))];
  return newer;
}

/**
 * @param {string} from
 * @param {string} to
 * @param {string} key
 */
function moveKey(from, to, key) {
  const text = localStorage.getItem(from + key) || '';
  const isTaken = localStorage.getItem(to + key) !== null;
  // Two saved voyages cannot be merged, so the older one stays where it is.
  if (isTaken && key.startsWith('voyage/'))
    return;
  const merged = isTaken ? JSON.stringify(mergedList(key, storedList(to + key), JSON.parse(text))) : text;
  // Remove the old key first, since the storage may have no room for both copies.
  localStorage.removeItem(from + key);
  try {
    localStorage.setItem(to + key, merged);
  } catch (error) {
    localStorage.setItem(from + key, text);
    throw error;
  }
}

/**
 * @param {import('./identity.mjs').About} about
 * @param {string} to The game's prefix.
 */
export function takeOverOldStores(about, to) {
  if (about.hasOwnTitle)
    return;
  const isAVoyage = about.game === 'dangerous';
  const otherGamesKeys = isAVoyage ? /^(records|replays)\// : /^voyage\//;
  /** @param {string} prefix */
  const openedAt = prefix => Number(storedList(`${prefix}opened`)[0] || 0);
  try {
    for (const from of pagePaths().map(prefixFor).sort((a, b) => openedAt(b) - openedAt(a))) {
      if (!isAVoyage && !isOfThisGame(from, about))
        continue;
      const keys = () => keysUnder(from).filter(key => !otherGamesKeys.test(key));
      for (const size of keys().filter(key => key.endsWith('/scores/size')))
        mergeTopTen(from, to, size.replace(/size$/, ''));
      keys().forEach(key => moveKey(from, to, key));
    }
  } catch {
    // The storage is denied, full or damaged. What has not been moved stays, for the next visit to try again.
  }
}
