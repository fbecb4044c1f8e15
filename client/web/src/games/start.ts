// Starting each kind of game.

import { go, withQuery } from '../browser/address';
import { recall, recallJson, remember } from '../browser/storage';
import type { Cell, Difficulty, Level, Seat, Side, Time } from '../generated/protocol';
import { t } from '../language/messages';
import type { Fields } from '../net/connection';
import { requestAsUser } from '../net/session';
import { other, SIDES } from './sides';
import { timeCode } from './terms';
import { findVariant, puzzleVariant } from './variants';

export const DEFAULT_NAMES = { x: t('Player One'), o: t('Player Two') };

export const queuePath = (variant: string, time: Time, bots = false): string =>
  withQuery('queue', { game: variant, time: timeCode(time), bots: bots ? 'yes' : null });

export async function inviteFriend(terms: Fields<'challenge.create'>): Promise<void> {
  const { code } = await requestAsUser('challenge.create', terms);
  await go(`join/${code}`);
}

/** Has the set-up pages open with this game chosen. */
export function chooseGame(variant: string): void {
  const { custom, board } = findVariant(variant) ?? {};
  const { rows, cols, line, marks } = board ?? {};
  const choice = custom ? { game: 'grid', rows, cols, line, marks } : { game: variant };
  remember('setup', JSON.stringify({ ...recallJson('setup', {}), ...choice }));
}

/** The names last played under at this device; empty where none was typed. */
export const namesHere = (): Record<Side, string> => ({ x: recall('seat-x') ?? '', o: recall('seat-o') ?? '' });

/** A side that has a seat in `accounts` is played by that account, and needs no name. */
export async function playHere(
  variant: string,
  time: Time | null,
  names = namesHere(),
  accounts: Partial<Record<Side, Seat>> = {},
): Promise<void> {
  const seat = (side: Side) => accounts[side] ?? { name: names[side].trim() || DEFAULT_NAMES[side] };
  const { game_id } = await requestAsUser('game.create', { variant, time, x: seat('x'), o: seat('o') });
  for (const side of SIDES) remember(`seat-${side}`, names[side]);
  await go(`game/${game_id}`);
}

interface ComputerGame {
  variant: string;
  level: Level;
  /** The player's. */
  side: Side;
  /** The moves that lead to the first position. */
  moves?: Cell[];
  time?: Time | null;
}

/** Resolves to the new game's path. */
export async function seatComputer({ variant, level, side, moves, time }: ComputerGame): Promise<string> {
  const seats = { x: {}, o: {}, [other(side)]: { computer: level } };
  const { game_id } = await requestAsUser('game.create', {
    variant,
    time,
    ...seats,
    moves: moves?.length ? moves : null,
  });
  return `game/${game_id}`;
}

export const playComputer = async (game: ComputerGame): Promise<void> => go(await seatComputer(game));

type WhichPuzzle = Pick<Fields<'game.create'>, 'seed' | 'daily' | 'difficulty'>;

/** Resolves to the new puzzle's path. */
export async function seatPuzzle(which: WhichPuzzle): Promise<string> {
  const { game_id } = await requestAsUser('game.create', { variant: puzzleVariant(), ...which });
  if (which.difficulty) remember('difficulty', which.difficulty);
  return `game/${game_id}`;
}

export const playPuzzle = async (which: WhichPuzzle): Promise<void> => go(await seatPuzzle(which));

/** The one last played at this device. */
export const usualDifficulty = (): Difficulty =>
  (['medium', 'hard'] as const).find((each) => each === recall('difficulty')) ?? 'easy';
