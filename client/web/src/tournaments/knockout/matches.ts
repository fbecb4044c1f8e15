// A knockout's matches, in words.

import type { BracketMatch, BracketPlayer, Entrant, Tournament } from '../../generated/protocol';

const GAMES_BEFORE_THE_DECIDER = 4;
const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];

export const roundName = (round: number, rounds: number | null): string =>
  LAST_ROUNDS[(rounds ?? 0) - round] ?? `Round ${round}`;

export const isBye = ({ round, lower }: BracketMatch): boolean => round === 1 && !lower;

export const isAtDecider = ({ games }: BracketMatch): boolean => games === GAMES_BEFORE_THE_DECIDER;

export interface OwnMatch {
  match: BracketMatch;
  own: BracketPlayer;
  opponent: BracketPlayer | null;
}

/** The last one that a player has reached. */
export function matchOf({ bracket = [] }: Tournament, entry: Entrant | null): OwnMatch | undefined {
  const all = bracket.flatMap((match) => {
    const [own, opponent] =
      match.upper?.number === entry?.number ? [match.upper, match.lower] : [match.lower, match.upper];
    return own && own.number === entry?.number ? { match, own, opponent } : [];
  });
  return all.at(-1);
}
