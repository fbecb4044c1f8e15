// What follows from a solver's tries.

import { rules } from '../device/module';
import type { Try } from './tries';

export const DAY_MS = 24 * 60 * 60 * 1000;

/** See client/device/tactics.hpp. */
export interface SolversRating {
  rating: number;
  /** By the last try. */
  change: number;
}

/** The tries are of one game, oldest first. */
export function ratingAfter(tries: Try[]): Promise<SolversRating> {
  const idleDays = (at: number, index: number) => Math.floor((at - (tries[index - 1]?.at ?? at)) / DAY_MS);
  const numbers = tries.map(({ rating, solved, at }, index) => [rating, solved ? 1 : 0, idleDays(at, index)]);
  return rules.ask({ do: 'solvers_rating', tries: numbers.join() });
}

export const solvedCount = (tries: Try[]): number => tries.filter(({ solved }) => solved).length;

/** How many tactics have been solved since the last miss, and the most that ever were. */
export function runsOf(tries: Try[]): { run: number; bestRun: number } {
  let [run, bestRun] = [0, 0];
  for (const { solved } of tries) {
    run = solved ? run + 1 : 0;
    bestRun = Math.max(bestRun, run);
  }
  return { run, bestRun };
}

/** In the solver's own time zone, where an evening and the next afternoon are always neighbouring days. */
const localDayOf = (at: number) => Math.floor((at - new Date(at).getTimezoneOffset() * 60_000) / DAY_MS);

/** The days in a row with a solved tactic. A streak that reaches yesterday can still go on. */
export function dayStreakOf(tries: Try[]): number {
  const days = new Set(tries.flatMap(({ solved, at }) => (solved ? localDayOf(at) : [])));
  const today = localDayOf(Date.now());
  const last = days.has(today) ? today : today - 1;
  let streak = 0;
  while (days.has(last - streak)) streak += 1;
  return streak;
}
