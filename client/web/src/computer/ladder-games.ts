import { go } from '../browser/address';
import { ladderStepOf } from '../games/players';
import { playComputer } from '../games/start';
import type { Ladder, OwnGame } from '../generated/protocol';
import { requestAsUser } from '../net/session';

/** The user's latest unfinished game against the opponent at this index of the ladder. */
export const savedGameAt = (index: number, games: OwnGame[]) =>
  games
    .filter(({ game, you }) => you.length > 0 && ladderStepOf(game) === index + 1)
    .sort((one, another) => another.game.moved_at.localeCompare(one.game.moved_at))[0]?.game;

/** Carries on with the saved game against this opponent, or else starts one. */
export async function playStep({ variant, steps }: Ladder, index: number): Promise<void> {
  const saved = savedGameAt(index, (await requestAsUser('game.list', {})).games);
  const level = steps[index]?.level;
  if (saved) await go(`game/${saved.id}`);
  else if (level) await playComputer({ variant, level, side: 'x' });
}
