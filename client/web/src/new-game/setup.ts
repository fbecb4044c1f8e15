// What has been chosen on the set-up page. It is remembered, so that a reload or the next visit starts from it.

import { recallJson, remember } from '../browser/storage';
import { findVariant, variants } from '../games/variants';
import type { BoardShape, Challenge, ListedVariant, Time } from '../generated/protocol';
import { catalogue } from '../net/catalogue';

export interface Setup extends Pick<BoardShape, 'rows' | 'cols' | 'line' | 'marks'> {
  opponent: 'online' | 'friend' | 'here';
  /** A listed game, or `grid` for the one that the sliders describe. Anything else stands for the default game. */
  game: string;
  pace: 'none' | 'clock' | 'quick' | 'days';
  /** The pace against the computer, which is usually played with no clock. */
  computerPace: Setup['pace'];
  /** Until the player sets them, they follow the time that suits the game. */
  minutes?: number;
  increment?: number;
  quick: number;
  days: number;
  side: Challenge['side'];
  rated: boolean;
}

export const FIRST_SETUP: Setup = {
  opponent: 'online',
  game: '',
  rows: 5,
  cols: 5,
  line: 4,
  marks: 1,
  pace: 'clock',
  computerPace: 'none',
  quick: 5,
  days: 3,
  side: 'random',
  rated: false,
};

export const lastSetup = (): Setup => ({ ...FIRST_SETUP, ...recallJson('setup', {}) });

/** The games that have a tile of their own. */
export const offeredGames = (): ListedVariant[] => variants().filter(({ seats, custom }) => seats === 2 && !custom);

/** Keeps the grid within the server's limits, its line within the grid, and a turn shorter than the line. */
export function fitted<T extends Setup>(setup: T): T {
  const { min_side = 0, max_side = 0, min_line = 0 } = catalogue.value?.custom_grids ?? {};
  const side = (wanted: number) => Math.max(min_side, Math.min(wanted, max_side));
  const [rows, cols] = [side(setup.rows), side(setup.cols)];
  const line = Math.max(min_line, Math.min(setup.line, Math.max(rows, cols)));
  return { ...setup, rows, cols, line, marks: Math.min(setup.marks, line - 1) };
}

/** Applies a change, adjusts whatever no longer fits it, and remembers the outcome. */
export function revise<T extends Setup>(before: T, change: Partial<T>, key: 'setup' | 'tournament' = 'setup'): T {
  const setup = fitted({ ...before, ...change });
  remember(key, JSON.stringify(setup));
  return setup;
}

export function chosenVariant(setup: Setup): string {
  const { game, rows, cols, line, marks } = fitted(setup);
  const grid = `grid-${rows}x${cols}-${line}${marks > 1 ? `-${marks}` : ''}`;
  const chosen = game === 'grid' ? findVariant(grid) : offeredGames().find(({ name }) => name === game);
  return (chosen ?? variants()[0])?.name ?? '';
}

/** A game that the list gives no clock starts from that of the default game. */
export function chosenClock(setup: Setup): { minutes: number; increment: number } {
  const times = [findVariant(chosenVariant(setup)), ...variants()].map((variant) => variant?.time);
  const { initial_s = 0, increment_s = 0 } = times.find((time) => !!time && 'initial_s' in time) ?? {};
  return { minutes: setup.minutes ?? initial_s / 60, increment: setup.increment ?? increment_s };
}

export function chosenTime(setup: Setup): Time | null {
  if (setup.pace === 'none') return null;
  if (setup.pace === 'days') return { days: setup.days };
  const { minutes, increment } = chosenClock(setup);
  return setup.pace === 'quick' ? { quick_s: setup.quick } : { initial_s: minutes * 60, increment_s: increment };
}
