// The time that the progress table covers, in whole days of this device's calendar.

import { t } from '../../language/messages';
import { serverNow } from '../../net/server';

export const SPANS = {
  today: t('Today'),
  week: t('Last 7 days'),
  month: t('Last 30 days'),
  all: t('All time'),
  dates: t('Choose days'),
};
export type SpanName = keyof typeof SPANS;

const DAYS_BACK = { today: 0, week: 6, month: 29 };

/** The days are as a date field has them, and empty for an open end. */
export interface Span {
  name: SpanName;
  first: string;
  last: string;
}

function shifted(date: Date, days: number): Date {
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days);
}

function dayBack(days: number): string {
  const date = shifted(new Date(serverNow()), -days);
  return new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);
}

/** A date field passes through years such as 0002 while one is typed. */
const isDay = (text: string) => /^2\d{3}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

export function spanIn(query: URLSearchParams): Span {
  const name = (Object.keys(SPANS) as SpanName[]).find((each) => each === query.get('span')) ?? 'month';
  if (name === 'dates') return { name, first: query.get('from') ?? '', last: query.get('to') ?? '' };
  return name === 'all' ? { name, first: '', last: '' } : { name, first: dayBack(DAYS_BACK[name]), last: dayBack(0) };
}

export const isBackwards = ({ first, last }: Span): boolean => isDay(first) && isDay(last) && last < first;

/** The span as `class.progress` takes it. */
export function momentsOf({ first, last }: Span): { from: string | null; to: string | null } {
  const midnight = (day: string, later: number) =>
    isDay(day)
      ? shifted(new Date(`${day}T12:00`), later)
          .toISOString()
          .replace('.000', '')
      : null;
  return { from: midnight(first, 0), to: midnight(last, 1) };
}
