// The days of the daily puzzle, which go by the server's date.

import type { Game, PastGame } from '../generated/protocol';
import { serverNow } from '../net/server';

const DAY_MS = 24 * 60 * 60 * 1000;

/** The days that have a leaderboard. */
export type Day = 'today' | 'yesterday';

/** Whose puzzle this is an attempt at. Null for an older one, and for one that is not daily. */
export function dayOf({ puzzle }: Game | PastGame): Day | null {
  const over = serverNow() - Date.parse(puzzle?.daily?.ends_at ?? '');
  if (over < 0) return 'today';
  return over < DAY_MS ? 'yesterday' : null;
}

export const dailyBoardPath = (day: Day): string => `leaderboard?board=daily${day === 'today' ? '' : '&day=yesterday'}`;
