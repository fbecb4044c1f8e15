import assert from 'node:assert/strict';
import { readPo } from '../../../client/web/languages/catalogue.mjs';

export { tags } from '../../../client/web/languages/catalogue.mjs';

/** A function from an English message, and its context if it has one, to what the language's file has for it. */
export function wordsIn(tag) {
  if (tag === 'en') return (english) => english;
  const { translations } = readPo(tag);
  return (english, context = '') =>
    translations[context]?.[english]?.msgstr[0] || assert.fail(`${tag} has no "${english}"`);
}
