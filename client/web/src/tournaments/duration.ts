import { counted } from '../ui/format';

export const MINUTES_A_DAY = 24 * 60;

/** "90 minutes", "2 hours 30 minutes", "6 days 23 hours". What is smaller than the second unit is left out. */
export function durationInWords(minutes: number): string {
  const hours = Math.floor(minutes / 60);
  const rest = (count: number, unit: string) => (count > 0 ? ` ${counted(count, unit)}` : '');
  if (hours < 2) return counted(minutes, 'minute');
  if (hours < 24) return counted(hours, 'hour') + rest(minutes % 60, 'minute');
  return counted(Math.floor(hours / 24), 'day') + rest(hours % 24, 'hour');
}
