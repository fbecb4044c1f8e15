// Which tactic comes next, and which is the day's.

import { serverNow } from '../net/server';
import { TACTIC_GAMES, type Tactic, tacticsOf } from './collections';
import { DAY_MS, ratingAfter } from './progress';
import { ownTries } from './tries';

/** A solver gets about two in three tactics that are this far below their rating. */
const BELOW_THE_SOLVER = 100;

const DAILY_RATINGS = { from: 800, to: 1500 };

/** Only these can be the day's, so that a release with more tactics has the same one. */
const DAILY_NUMBERS = 500;

const nearest = (tactics: Tactic[], rating: number): Tactic | undefined =>
  [...tactics].sort((one, another) => Math.abs(one.rating - rating) - Math.abs(another.rating - rating))[0];

const today = () => Math.floor(serverNow() / DAY_MS);

/** The games take turns, one for each UTC day. */
const gameOfTheDay = () => TACTIC_GAMES[today() % TACTIC_GAMES.length] ?? '';

export async function dailyTactic(): Promise<Tactic | undefined> {
  const round = Math.floor(today() / TACTIC_GAMES.length);
  const suitable = (await tacticsOf(gameOfTheDay()))
    .slice(0, DAILY_NUMBERS)
    .filter(({ rating }) => rating >= DAILY_RATINGS.from && rating <= DAILY_RATINGS.to);
  return suitable[round % suitable.length];
}

/** The untried tactic that suits the user's rating best. Once all are tried, it is any of them, for practice. */
export async function nextTactic(variant: string): Promise<Tactic | undefined> {
  const tactics = await tacticsOf(variant);
  const tries = ownTries.peek().filter((each) => each.variant === variant);
  const tried = new Set(tries.map(({ number }) => number));
  const untried = tactics.filter(({ number }) => !tried.has(number));
  const { rating } = await ratingAfter(tries);
  return nearest(untried, rating - BELOW_THE_SOLVER) ?? tactics[Math.floor(Math.random() * tactics.length)];
}
