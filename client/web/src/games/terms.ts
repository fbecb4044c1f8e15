import type { Puzzle, Time } from '../generated/protocol';
import { isDeviceGame } from '../net/routing';
import { counted } from '../ui/format';
import { variantName } from './variants';

const duration = (seconds: number) => (seconds % 60 === 0 ? `${seconds / 60} min` : `${seconds} s`);

export const limitName = (ms: number): string => (ms % 1000 ? `${ms} ms` : `${ms / 1000} s`);

export const isByDays = (time: Time | null): boolean => time !== null && 'days' in time;

/** Whether a game with this time is played at one sitting, so that its players cannot leave it. */
export const isRealTime = (time: Time | null): boolean => time !== null && !('days' in time);

export function timeName(time: Time | null): string {
  if (!time) return 'No clock';
  if ('days' in time) return `${counted(time.days, 'day')} a move`;
  if ('quick_s' in time) return `${time.quick_s} s a move`;
  if ('move_ms' in time) return `Strict ${limitName(time.move_ms)} a move`;
  return duration(time.initial_s) + (time.increment_s ? ` + ${time.increment_s} s` : '');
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
  if (tenths < 100) return `0:0${(tenths / 10).toFixed(1)}`;
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The same in a game by days: `3d 0h`, `5h 20m` or `12m`. */
export function daysFace(ms: number): string {
  const minutes = Math.ceil(ms / 60_000);
  const hours = Math.ceil(minutes / 60);
  if (minutes >= 1440) return `${Math.floor(hours / 24)}d ${hours % 24}h`;
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}h ` : ''}${minutes % 60}m`;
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
  if (puzzle) return `${variantName(variant)} · Par ${puzzle.par}`;
  return `${variantName(variant)} · ${timeName(time)}${rated ? ' · Rated' : ''}${start_ply ? ' · Practice' : ''}`;
}

/** What follows the terms of a game in a list, if it has not joined the account yet. */
export const whereKept = ({ id }: { id?: string; variant: string }): string =>
  !SINGLE_FILE && isDeviceGame(id) ? ' · Only on this device' : '';
