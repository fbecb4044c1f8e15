// Numbers, dates and lists as a player reads them.

import { isolated, locale } from '../language/messages';

export const figure = (number: number): string => number.toLocaleString(locale);

export const day = (timestamp: string): string =>
  new Date(timestamp).toLocaleDateString(locale, { dateStyle: 'medium' });

export const dayAndTime = (timestamp: string): string =>
  new Date(timestamp).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });

export const percent = (share: number): string => share.toLocaleString(locale, { style: 'percent' });

/** "Ada, Ben and Cy", or with `or`. `unit` is for facts that only stand side by side. */
export const listed = (items: string[], type: Intl.ListFormatType = 'conjunction'): string =>
  new Intl.ListFormat(locale, { type }).format(items.map(isolated));

export const alphabetically: (a: string, b: string) => number = new Intl.Collator(locale, { numeric: true }).compare;
