// Whose ratings to show when the address names no game.

import { useLayoutEffect } from 'preact/hooks';
import { redirect } from '../browser/address';
import { ratedVariants } from '../games/variants';
import type { BoardKind } from '../generated/protocol';
import { request } from '../net/connection';
import { inEachSession } from '../net/follow';
import { user } from '../net/session';
import { type Board, boardPath, type Spot, whoIsOn } from './view';

const firstRated = () => ratedVariants()[0] ?? '';

async function lastPlayedRated(kind: BoardKind): Promise<string | undefined> {
  if (user.peek()?.kind !== kind) return undefined;
  return (await request('user.games', {})).games.find(({ rated }) => rated)?.variant;
}

async function withMostPlayers(kind: BoardKind): Promise<string> {
  let most = { variant: firstRated(), total: 0 };
  const asked = ratedVariants().map(async (variant) => {
    const { total } = await request('leaderboard.get', { board: 'rating', variant, kind, limit: 1 });
    return { variant, total };
  });
  for (const board of await Promise.all(asked)) if (board.total > most.total) most = board;
  return most.variant;
}

/** Moves on to the ratings of the game that the user last played rated, or else of the one with the most players. */
export function useChoiceOfGame(board: Board, spot: Spot): boolean {
  const choosing = board.board === 'rating' && !board.variant;
  useLayoutEffect(() => {
    if (!choosing) return undefined;
    const show = (variant: string) => redirect(boardPath({ ...board, variant }, spot));
    return inEachSession(
      async (isCurrent) => {
        const { kind } = whoIsOn(board);
        const variant = (await lastPlayedRated(kind)) ?? (await withMostPlayers(kind));
        if (isCurrent()) show(variant);
      },
      () => show(firstRated()),
    );
  }, [choosing, boardPath(board, spot)]);
  return choosing;
}
