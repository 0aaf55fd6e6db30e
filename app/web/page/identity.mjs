// Which part of localStorage is this game's. All pages of a host share one.

/**
 * What PageWriter.cpp says about the game.
 * @typedef {object} About
 * @property {string} game
 * @property {string} identity Its title and its author.
 * @property {boolean} hasOwnTitle A missing title, or a preset's, does not tell one game from another.
 * @property {string[]} levels Their names.
 */

/** @param {unknown} name */
export function prefixFor(name) {
  return `starwright/${JSON.stringify(name)}/`;
}

/**
 * The stored keys that begin with a prefix, without it. There are none if the storage is denied.
 * @param {string} prefix
 */
export function keysUnder(prefix) {
  try {
    return Object.keys(localStorage).filter(key => key.startsWith(prefix)).map(key => key.slice(prefix.length));
  } catch {
    return [];
  }
}

/** The paths that lead to this page. A server gives a folder's index.html for the folder too. */
export function pagePaths() {
  const path = location.pathname.replace(/\/index\.html?$/, '/');
  return path.endsWith('/') ? [path, `${path}index.html`, `${path}index.htm`] : [path];
}

/**
 * A game with no title of its own is known by its address, its title, and the level that was its first when it was
 * first opened. So a new export is the same game for as long as it has that level.
 * @param {About} about
 */
export function prefixOfGame(about) {
  if (about.hasOwnTitle)
    return prefixFor(about.identity);
  const levels = about.levels.length > 0 ? about.levels : [''];
  const prefixes = levels.map(level => prefixFor([pagePaths()[0], about.identity, level]));
  return prefixes.find(prefix => keysUnder(prefix).length > 0) || prefixes[0];
}
