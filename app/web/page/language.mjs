// Translates texts into the first of the browser's languages for which the page has a catalogue.
import {embedded, unpacked} from './document.mjs';

/** @type {Record<string, Record<string, string[]>>} For each language and text, its plural forms. */
const catalogues = embedded('texts');

export const language = [...navigator.languages, navigator.language]
  .map(tag => tag.split('-')[0].toLowerCase())
  .find(code => code in catalogues) || 'en';

const pluralRules = new Intl.PluralRules(language);
/** The language's plural categories, in the order in which Qt lists the forms. */
const pluralCategories = ['zero', 'one', 'two', 'few', 'many', 'other']
  .filter(category => pluralRules.resolvedOptions().pluralCategories.some(used => used === category));

/**
 * The page's own texts are listed in engine/formats/web/PageTexts.cpp.
 * @param {string} source
 * @param {string} meaning Tells apart two meanings of the same source text.
 * @param {number} count
 */
export function tr(source, meaning = '', count = -1) {
  const forms = catalogues[language][meaning ? `${source}|${meaning}` : source];
  if (!Array.isArray(forms))
    return source;
  return forms[count < 0 ? 0 : Math.min(pluralCategories.indexOf(pluralRules.select(count)), forms.length - 1)];
}

/**
 * Adds the module's texts, which are packed. The page's own texts are not packed, so that the page can still report
 * damage to its packed blocks.
 */
export function addPlayersTexts() {
  Object.assign(catalogues[language], JSON.parse(new TextDecoder().decode(unpacked('player-texts')))[language]);
}

export function translateDocument() {
  document.documentElement.lang = language;
  for (const node of document.querySelectorAll('[data-tr]'))
    node.textContent = tr(node.textContent || '');
}
