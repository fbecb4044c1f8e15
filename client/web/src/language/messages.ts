// Looks messages up in the player's language. docs/contributors/languages.md says how to write them.

import { idOf } from './id';
import type { Words } from './words';

export type Arguments = Record<string, string | number>;

declare const words: Words;

/** The page's language. Its file runs before the app, so a module may ask for a message as it loads. */
export const { language } = words;

export const isRightToLeft = document.documentElement.dir === 'rtl';

/** The browser's own form of the language, such as `en-GB`. Digits are 0 to 9, as on clocks and in codes. */
export const locale = `${navigator.languages.find((tag) => `${tag}-`.startsWith(`${language}-`))?.split('-u-')[0] ?? language}-u-nu-latn`;

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Text that cannot reorder the sentence around it, for places that take no `<bdi>`. */
export const isolated = (text: string): string =>
  text && (isRightToLeft || RIGHT_TO_LEFT.test(text)) ? `\u2068${text}\u2069` : text;

words.show = (value) => (typeof value === 'number' ? value.toLocaleString(locale) : isolated(value));

function lookUp(source: string, values: Arguments = {}): string | undefined {
  const message = words.messages[idOf(source)];
  return typeof message === 'function' ? message(values) : message;
}

/** `text` is a literal in ICU's message format. */
export const t = (text: string, values?: Arguments): string => lookUp(text, values) ?? text;

/** As `t`, for English words that mean different things in different places. */
export const tIn = (context: string, text: string, values?: Arguments): string =>
  lookUp(`${context}\u0004${text}`, values) ?? text;

/** A fixed text that the catalogue has from elsewhere: a lesson, or `translatable()` in the C++. */
export const translated = (text: string, values?: Arguments): string => lookUp(text, values) ?? text;

/** What the server has worded as `english`. A key that this release does not know leaves it so. */
export const phrased = (english: string, phrase?: { key?: string; arguments?: Arguments }): string =>
  (phrase?.key && lookUp(`\u0004${phrase.key}`, phrase.arguments)) || english;
