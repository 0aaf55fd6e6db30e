// Chooses the prefix of this game's keys in localStorage, which all pages of a host share.

/**
 * What PageWriter.cpp says about the game.
 * @typedef {object} About
 * @property {string} game
 * @property {string} identity The game's title and author.
 * @property {boolean} hasOwnTitle False if the title is missing or a preset's, and so does not identify the game.
 * @property {string[]} levels The names of the levels.
 */

/** @param {unknown} name */
export function prefixFor(name) {
  return `starwright/${JSON.stringify(name)}/`;
}

/**
 * The stored keys that begin with a prefix, with the prefix removed. There are none if the storage is denied.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter(key => key.startsWith(prefix)).map(key => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** The paths that lead to this page. A server also answers a folder's own path with the folder's index.html. */
export function pagePaths() {
  const path = location.pathname.replace(/\/index\.html?$/, '/');
  return path.endsWith('/') ? [path, `${path}index.html`, `${path}index.htm`] : [path];
}

/**
 * A game with no title of its own is identified by its address, its title, and the level that came first when the page
 * was first opened. So a new export counts as the same game for as long as it still has that level.
 * @param {About} about
 */
export function prefixOfGame(about) {
  if (about.hasOwnTitle)
    return prefixFor(about.identity);
  const levels = about.levels.length > 0 ? about.levels : [''];
  const prefixes = levels.map(level => prefixFor([pagePaths()[0], about.identity, level]));
  return prefixes.find(prefix => keysUnder(prefix).length > 0) || prefixes[0];
}
