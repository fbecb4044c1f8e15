// What has been chosen on the set-up page. It is remembered, so that a reload or the next visit starts from it.

import { recallJson, remember } from '../browser/storage';
import { fitted, type Grid, variantOf } from '../games/variants';
import type { Challenge, Time } from '../generated/protocol';

export interface Setup extends Grid {
  opponent: 'online' | 'friend' | 'here';
  /** A named variant, or `grid` for the one that the sliders describe. */
  game: string;
  pace: 'none' | 'clock' | 'quick';
  /** The pace against the computer, which is usually played with no clock. */
  computerPace: Setup['pace'];
  minutes: number;
  increment: number;
  quick: number;
  side: Challenge['side'];
  rated: boolean;
}

export const FIRST_SETUP: Setup = {
  opponent: 'online',
  game: 'super',
  rows: 5,
  cols: 5,
  line: 4,
  marks: 1,
  pace: 'clock',
  computerPace: 'none',
  minutes: 5,
  increment: 3,
  quick: 5,
  side: 'random',
  rated: false,
};

export const lastSetup = (): Setup => ({ ...FIRST_SETUP, ...recallJson('setup', {}) });

/** Applies a change, adjusts whatever no longer fits it, and remembers the outcome. */
export function revise<T extends Setup>(before: T, change: Partial<T>, key: 'setup' | 'tournament' = 'setup'): T {
  const wanted = { ...before, ...change };
  const setup = { ...wanted, ...fitted(wanted) };
  remember(key, JSON.stringify(setup));
  return setup;
}

export const chosenVariant = (setup: Setup): string => (setup.game === 'grid' ? variantOf(setup) : setup.game);

export function chosenTime({ pace, minutes, increment, quick }: Setup): Time | null {
  if (pace === 'none') return null;
  return pace === 'quick' ? { quick_s: quick } : { initial_s: minutes * 60, increment_s: increment };
}
