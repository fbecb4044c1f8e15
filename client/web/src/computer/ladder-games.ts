import { go, withQuery } from '../browser/address';
import { remember } from '../browser/storage';
import { ladderStepOf } from '../games/players';
import { playComputer } from '../games/start';
import { variants } from '../games/variants';
import type { Ladder, ListedVariant, OwnGame } from '../generated/protocol';
import { requestAsUser } from '../net/session';

export const gamesWithLadders = (): ListedVariant[] => variants().filter(({ ladder }) => ladder);

export const ladderPath = (variant: string): string => withQuery('ladder', { game: variant });

/** The user's latest unfinished game against the opponent at this index of a ladder. */
export const savedGameAt = ({ variant }: Ladder, index: number, games: OwnGame[]) =>
  games
    .filter(({ game, you }) => you.length > 0 && game.variant === variant && ladderStepOf(game) === index + 1)
    .sort((one, another) => Date.parse(another.game.moved_at) - Date.parse(one.game.moved_at))[0]?.game;

/** Carries on with the saved game against this opponent, or else starts one. */
export async function playStep(ladder: Ladder, index: number): Promise<void> {
  const { variant, steps } = ladder;
  const saved = savedGameAt(ladder, index, (await requestAsUser('game.list', {})).games);
  const level = steps[index]?.level;
  remember('ladder-game', variant);
  if (saved) await go(`game/${saved.id}`);
  else if (level) await playComputer({ variant, level, side: 'x' });
}
