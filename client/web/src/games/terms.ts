import type { Puzzle, Time } from '../generated/protocol';
import { locale, t } from '../language/messages';
import { isDeviceGame } from '../net/routing';
import { variantName } from './variants';

export const minutesName = (minutes: number): string => t('{minutes} min', { minutes });

export const secondsName = (seconds: number): string => t('{seconds} s', { seconds });

const duration = (seconds: number) => (seconds % 60 === 0 ? minutesName(seconds / 60) : secondsName(seconds));

export const limitName = (ms: number): string =>
  ms % 1000 ? t('{milliseconds} ms', { milliseconds: String(ms) }) : secondsName(ms / 1000);

export const isByDays = (time: Time | null): boolean => time !== null && 'days' in time;

/** Whether a game with this time is played at one sitting, so that its players cannot leave it. */
export const isRealTime = (time: Time | null): boolean => time !== null && !('days' in time);

export function timeName(time: Time | null): string {
  if (!time) return t('No clock');
  if ('days' in time) return t('{days, plural, one {# day} other {# days}} a move', { days: time.days });
  if ('quick_s' in time) return t('{seconds} s a move', { seconds: time.quick_s });
  if ('move_ms' in time) return t('Strict {time} a move', { time: limitName(time.move_ms) });
  return duration(time.initial_s) + (time.increment_s ? ` + ${secondsName(time.increment_s)}` : '');
}

/** For an address: `300-3` or `quick-5`. No address starts a game by days or under a strict limit. */
export function timeCode(time: Time): string {
  if ('move_ms' in time || 'days' in time) return '';
  return 'quick_s' in time ? `quick-${time.quick_s}` : `${time.initial_s}-${time.increment_s}`;
}

export function timeOf(code: string): Time | null {
  const [, first, second] = /^(quick|\d{1,5})-(\d{1,3})$/.exec(code) ?? [];
  if (!first) return null;
  return first === 'quick' ? { quick_s: Number(second) } : { initial_s: Number(first), increment_s: Number(second) };
}

/** As on a clock's face. It rounds up, so that zero shows only when time is out. */
export function clockFace(ms: number): string {
  const tenths = Math.ceil(ms / 100);
  if (tenths < 100) return `0:0${(tenths / 10).toLocaleString(locale, { minimumFractionDigits: 1 })}`;
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The same in a game by days: `3d 0h`, `5h 20m` or `12m`. */
export function daysFace(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const hours = Math.ceil(minutes / 60);
  if (minutes >= 1440) return t('{days}d {hours}h', { days: Math.floor(hours / 24), hours: hours % 24 });
  if (minutes >= 60) return t('{hours}h {minutes}m', { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
  return t('{minutes}m', { minutes });
}

/** Below this, a player is short of time. */
export function lowTimeMs(time: Time): number {
  if ('days' in time) return 3_600_000;
  if ('move_ms' in time) return 0;
  return 'quick_s' in time ? Math.min(3000, time.quick_s * 400) : Math.min(20_000, time.initial_s * 200);
}

interface Terms {
  variant: string;
  time: Time | null;
  rated?: boolean | null;
  start_ply?: number;
  puzzle?: Puzzle;
}

/** The title and the clock in one line, for a game, an invitation or a place in the queue. */
export function termsOf({ variant, time, rated, start_ply, puzzle }: Terms): string {
  const terms = puzzle
    ? [t('Par {moves}', { moves: puzzle.par })]
    : [timeName(time), rated && t('Rated'), start_ply && t('Practice')];
  return [variantName(variant), ...terms.filter(Boolean)].join(' · ');
}

/** What follows the terms of a game in a list, if it has not joined the account yet. */
export const whereKept = ({ id }: { id?: string; variant: string }): string =>
  !SINGLE_FILE && isDeviceGame(id) ? ` · ${t('Only on this device')}` : '';
