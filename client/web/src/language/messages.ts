// Looks messages up in the player's language. docs/contributors/languages.md says how to write them.

import { type Arguments, localeOf, lookUp, showIn } from './looking-up';
import type { Words } from './words';

export type { Arguments };

declare const words: Words;

// The whole app waits here, so that a module may ask for a message as it loads.
if (!SINGLE_FILE) await words.ready;

/** The page's language. Another one takes a reload. */
export const { language } = words;

export const isRightToLeft = document.documentElement.dir === 'rtl';

export const locale = localeOf(language);

showIn(locale, isRightToLeft);

/** Text that cannot reorder the sentence around it, for places that take no `<bdi>`. */
export const isolated = (text: string): string => words.show(text);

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
