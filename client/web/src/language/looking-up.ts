// What the page and the service worker both need to word a message.

import { idOf } from './id';
import type { Words } from './words';

export type Arguments = Record<string, string | number>;

declare const words: Words;

/** The browser's own form of the language, such as `en-GB`. Digits are 0 to 9, as on clocks and in codes. */
export function localeOf(language: string): string {
  const regional = navigator.languages.find((tag) => /^[a-z]+-[A-Z]{2}$/.test(tag) && tag.startsWith(`${language}-`));
  return `${regional ?? language}-u-nu-latn`;
}

const RIGHT_TO_LEFT = /[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Sets how arguments stand in messages: numbers in `locale`, and text so that it cannot reorder its sentence. */
export function showIn(locale: string, isRightToLeft: boolean): void {
  words.show = (value) => {
    if (typeof value === 'number') return value.toLocaleString(locale);
    return value && (isRightToLeft || RIGHT_TO_LEFT.test(value)) ? `\u2068${value}\u2069` : value;
  };
}

export function lookUp(source: string, values: Arguments = {}): string | undefined {
  const message = words.messages[idOf(source)];
  return typeof message === 'function' ? message(values) : message;
}
