// The device's games and copies, as the server's messages would show them.

import { other, SIDES } from '../games/sides';
import type { Game, OwnGame, PastGame, PastPlayer, Replies, Round } from '../generated/protocol';
import { t } from '../language/messages';
import type { Fields } from '../net/connection';
import { lookedAt } from '../net/looking';
import { accountKey, ownMark, user } from '../net/session';
import { elapsedMs } from './clocks';
import { rules, type Step, type Words } from './module';
import { type KeptGame, type KeptSeat, movedSides, wordsOf } from './records';
import { currentId, gameAt, ownGames } from './store';

const LONGEST_SERIES = 200;
const USUAL_PAGE = 20;
/** It starts the cursors of the device's own pages of history. */
export const CURSOR_PREFIX = 'device.'; // as is: no player sees a cursor

// as is: it is stored, and `playerAt` puts it into the player's language
export const VISITOR: PastPlayer = { name: 'Guest', kind: 'local' };

/** A seat's player as they are shown. The owner's own seat is `local` only for a visitor. */
export const playerAt = ({ own, player }: KeptSeat): PastPlayer =>
  own && player.kind === 'local' ? { ...player, name: t('Guest') } : player;

/** What the module makes of an action on a game. It stores nothing. */
export const tryAction = (kept: KeptGame, action: string, words: Words = {}): Promise<Step> =>
  rules.ask({
    ...wordsOf(kept),
    do: action,
    elapsed_ms: elapsedMs(kept),
    looking: lookedAt.peek() === kept.id ? 1 : 0,
    ...words,
  });

export const rematchOf = ({ id }: KeptGame): KeptGame | undefined =>
  ownGames().find((game) => game.id !== id && game.previous && currentId(game.previous) === id);

function playersOf<More>({ owner, seats }: KeptGame, more: More) {
  const isUsers = !owner || owner === accountKey.peek();
  const sitterOf = (seat: KeptSeat): PastPlayer => (seat.own && isUsers && user.peek()) || playerAt(seat);
  return {
    x: { ...(seats.x ? sitterOf(seats.x) : VISITOR), ...more },
    o: seats.o && { ...sitterOf(seats.o), ...more },
  };
}

/** The user's mark goes to their own seat, or else to a typed name: theirs, or the first. */
function marksOf({ seats, facts }: KeptGame): OwnGame['marks'] {
  const typed = SIDES.filter((side) => seats[side]?.player.kind === 'local');
  const named = typed.find((side) => seats[side]?.player.name === user.peek()?.name);
  const side = SIDES.find((each) => seats[each]?.own) ?? named ?? typed[0];
  const mark = ownMark.peek();
  return side && mark && !facts.puzzle ? { x: null, o: null, [side]: mark } : undefined;
}

export function viewOf(kept: KeptGame, step: Step): OwnGame {
  const { online, rated, ratings, scored, moved_at } = kept.facts;
  const players = playersOf(kept, { present: true, looking: true });
  const rematch_id = (kept.facts.result && rematchOf(kept)?.id) ?? null;
  const game: Game = { ...step.game, id: kept.id, players, online, rated, ratings, scored, moved_at, rematch_id };
  return { game, you: movedSides(kept), name: kept.name, marks: marksOf(kept) };
}

export const currentView = async (kept: KeptGame): Promise<OwnGame> => viewOf(kept, await tryAction(kept, 'show'));

export const unfinishedViews = (games: KeptGame[]): Promise<OwnGame[]> =>
  Promise.all(games.filter(({ facts }) => !facts.result).map(currentView));

/** The rounds up to this game, as far back as the device has them. */
export async function roundsUpTo(last: KeptGame): Promise<Round[]> {
  const rounds: Round[] = [];
  let isSwapped = false;
  const asSeatedLast = (round: Round): Round =>
    isSwapped && round.winner ? { ...round, winner: other(round.winner) } : round;
  let game: KeptGame | undefined = last;
  for (let count = 0; game && count < LONGEST_SERIES; count += 1, game = gameAt(game.previous)) {
    const { round, swaps_sides } = await tryAction(game, 'show');
    if (game !== last && swaps_sides) isSwapped = !isSwapped;
    if (round) rounds.unshift(asSeatedLast({ ...round, id: game.id }));
    if (game.earlierRounds) return [...game.earlierRounds.map(asSeatedLast), ...rounds].slice(-LONGEST_SERIES);
  }
  return rounds;
}

/** Those of `games` that a history with these filters lists, newest first. */
export function pastGames(games: KeptGame[], { puzzles, practice }: Fields<'user.games'>): PastGame[] {
  return games
    .flatMap((kept) => {
      const { variant, rated, time, ratings, moves, puzzle, start_ply, result, moved_at: ended_at } = kept.facts;
      if (!result || result.reason === 'aborted' || !puzzle !== !puzzles || (start_ply > 0 && !practice)) return [];
      const sides = SIDES.filter((side) => kept.seats[side]?.own || kept.seats[side]?.player.kind === 'local');
      const players = playersOf(kept, {});
      return {
        id: kept.id,
        variant,
        rated,
        time,
        players,
        sides,
        ...result,
        ratings,
        moves,
        ended_at,
        puzzle,
        start_ply,
      };
    })
    .sort((one, another) => Date.parse(another.ended_at) - Date.parse(one.ended_at));
}

export function pageOfHistory(asked: Fields<'user.games'>): Replies['user.games'] {
  const all = pastGames(ownGames(), asked);
  const start = Number(asked.cursor?.slice(CURSOR_PREFIX.length)) || 0;
  const end = start + (asked.limit ?? USUAL_PAGE);
  return { games: all.slice(start, end), next: end < all.length ? CURSOR_PREFIX + end : null };
}
