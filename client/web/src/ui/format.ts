// Numbers and dates as a player reads them.

export const figure = (number: number): string => number.toLocaleString('en');

/** "1 game", "1,200 games". */
export const counted = (number: number, noun: string, plural = `${noun}s`): string =>
  `${figure(number)} ${number === 1 ? noun : plural}`;

const ORDINALS: Record<string, string> = { one: 'st', two: 'nd', few: 'rd' };

/** "1st", "12th", "23rd". */
export const ordinal = (number: number): string =>
  figure(number) + (ORDINALS[new Intl.PluralRules('en', { type: 'ordinal' }).select(number)] ?? 'th');

export const day = (timestamp: string): string => new Date(timestamp).toLocaleDateString('en', { dateStyle: 'medium' });

export const dayAndTime = (timestamp: string): string =>
  new Date(timestamp).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
