// A knockout's matches, in words.

import type { BracketMatch, BracketPlayer, Entrant, Tournament } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';

const GAMES_BEFORE_THE_DECIDER = 4;
const LAST_ROUNDS = [tIn('the last round', 'Final'), t('Semi-finals'), t('Quarter-finals')];

export const roundName = (round: number, rounds: number | null): string =>
  LAST_ROUNDS[(rounds ?? 0) - round] ?? t('Round {round}', { round });

/** The name of a round of any format. */
export const roundNameIn = ({ format, rounds }: Tournament, round: number): string =>
  roundName(round, format === 'knockout' ? rounds : null);

export const isBye = ({ round, lower }: BracketMatch): boolean => round === 1 && !lower;

export const isAtDecider = ({ games }: BracketMatch): boolean => games === GAMES_BEFORE_THE_DECIDER;

/** Whether the deciding game was drawn, and so took O through. Only that leaves both with a point for each of five games. */
export const wentToO = ({ upper, lower }: BracketMatch): boolean =>
  [upper, lower].every((player) => player?.score === GAMES_BEFORE_THE_DECIDER + 1);

export interface OwnMatch {
  match: BracketMatch;
  own: BracketPlayer;
  opponent: BracketPlayer | null;
}

/** A player's match in that round, or else the last one that they have reached. */
export function matchOf({ bracket = [] }: Tournament, entry: Entrant | null, round?: number): OwnMatch | undefined {
  const all = bracket.flatMap((match) => {
    const [own, opponent] =
      match.upper?.number === entry?.number ? [match.upper, match.lower] : [match.lower, match.upper];
    return own && own.number === entry?.number ? { match, own, opponent } : [];
  });
  return round ? all.find(({ match }) => match.round === round) : all.at(-1);
}
