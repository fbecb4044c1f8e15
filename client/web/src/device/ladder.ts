// How far the user has climbed each game's ladder, by the server's last word and by their wins on the device.

import { recallJson, remember } from '../browser/storage';
import { accountKey } from '../net/session';
import type { KeptGame } from './records';
import { ownGames } from './store';

/** The steps beaten in each game. */
type Progress = Record<string, number | undefined>;

/** A record from the time of a single ladder has `climbed` in place of `games`. */
type Remembered = { owner?: string; games?: Progress; climbed?: number };

function lastKnown(): Progress {
  const { owner, games, climbed } = recallJson<Remembered>('ladder', {});
  return owner === accountKey.peek() ? (games ?? { super: climbed }) : {};
}

export function noteLadders(games: Progress): void {
  const owner = accountKey.peek();
  if (owner) remember('ladder', JSON.stringify({ owner, games }));
}

export const noteClimbed = (variant: string, climbed: number): void =>
  noteLadders({ ...lastKnown(), [variant]: climbed });

/** For a win that has joined the account, and so no longer counts as one on the device. */
export const noteBeaten = (variant: string, step: number): void =>
  noteClimbed(variant, Math.max(lastKnown()[variant] ?? 0, step));

const countsForUser = ({ owner, device }: KeptGame): boolean => owner === accountKey.value && !device?.refusal;

export const stepsClimbed = (variant: string): number =>
  Math.max(
    lastKnown()[variant] ?? 0,
    ...ownGames()
      .filter((game) => countsForUser(game) && game.facts.variant === variant)
      .map(({ device }) => device?.stepBeaten ?? 0),
  );
