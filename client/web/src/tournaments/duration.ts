import { locale } from '../language/messages';

export const MINUTES_A_DAY = 24 * 60;

type Unit = 'minute' | 'hour' | 'day';

export const inUnit = (count: number, unit: Unit): string =>
  count.toLocaleString(locale, { style: 'unit', unit, unitDisplay: 'long' });

/** "90 minutes", "2 hours 30 minutes", "6 days 23 hours". What is smaller than the second unit is left out. */
export function durationInWords(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  const withRest = (whole: string, count: number, unit: Unit) =>
    count > 0
      ? new Intl.ListFormat(locale, { type: 'unit', style: 'narrow' }).format([whole, inUnit(count, unit)])
      : whole;
  if (hours < 2) return inUnit(minutes, 'minute');
  if (hours < 24) return withRest(inUnit(hours, 'hour'), minutes % 60, 'minute');
  return withRest(inUnit(Math.floor(hours / 24), 'day'), hours % 24, 'hour');
}
