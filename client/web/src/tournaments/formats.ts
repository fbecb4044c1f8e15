// What players are told about each format. The rules themselves live on the server.

import { limitName, timeName } from '../games/terms';
import { variantName } from '../games/variants';
import type { Entrant, Tournament } from '../generated/protocol';
import { counted } from '../ui/format';
import { durationInWords } from './duration';

export const FORMATS = {
  arena: {
    name: 'Arena',
    icon: 'swords',
    about: 'Play as many games as you can before the time is up. Nobody waits for long.',
    scoring:
      'A win gives 2 points and a draw 1. From your third win in a row, each win gives 4. A draw that is agreed in the first ten moves gives nothing.',
    legend: 'Win 2 · Draw 1 · From the third win in a row, 4',
    late: 'Latecomers can join until the time is up.',
  },
  swiss: {
    name: 'Swiss',
    icon: 'ladder',
    about: 'Everyone plays one game each round, against someone who is doing about as well.',
    scoring:
      'A win gives 2 points and a draw 1. If points are level, whoever had the stronger opponents is ahead: that is the tie-break.',
    legend: 'Win 2 · Draw 1 · In brackets, the tie-break: your opponents’ points',
    late: 'Latecomers can join until the last round.',
  },
  'round-robin': {
    name: 'Round robin',
    icon: 'again',
    about: 'Everyone plays everyone twice: once as X and once as O.',
    scoring: 'A win gives 2 points and a draw 1.',
    legend: 'Win 2 · Draw 1',
    late: 'Latecomers can join in the first half.',
  },
  knockout: {
    name: 'Knockout',
    icon: 'trophy',
    about: 'Win your match to stay in. The last one left wins.',
    scoring:
      'You play two games, one as X and one as O. A win gives 2 points and a draw 1, and whoever has more goes through. If you are level, you play two more. If you are still level, one last game decides: sides are drawn by lot, and because X moves first, X must win it, while O goes through with a win or a draw.',
    legend: 'Win 2 · Draw 1 · Level after four games? In the fifth, a draw takes O through',
    late: 'Nobody can join after the start.',
  },
} as const;

/** An arena that ranks by strength. */
const LADDER = {
  ...FORMATS.arena,
  name: 'Ladder',
  about: 'Come and go as you like. You are paired with whoever you have met least.',
  scoring:
    'Players are ranked by strength, not by how much they play. It is estimated from all results, and old games count less and less. It starts low, and rises as more games make it surer.',
  legend: 'Ranked by strength, not by the number of games',
};

export const isLadder = ({ ranked_by }: Pick<Tournament, 'ranked_by'>): boolean => ranked_by === 'strength';

export const formatOf = (tournament: Pick<Tournament, 'format' | 'ranked_by'>) =>
  isLadder(tournament) ? LADDER : FORMATS[tournament.format];

/** What a player is ranked by, in words. */
export function meritOf(tournament: Tournament, { score, strength }: Entrant): string {
  if (!isLadder(tournament)) return counted(score, 'point');
  return strength === undefined ? 'no strength yet' : `strength ${strength}`;
}

/** The rules that only some tournaments have. */
export function specialRules(tournament: Tournament): string[] {
  const { format, opening_plies, bots_opening_plies, one_bot_per_owner, admits, time, pace_ms } = tournament;
  const hasBots = admits !== 'people';
  const whose = opening_plies > 0 || admits === 'bots' ? 'Games' : 'Games of two bots';
  const plies = hasBots ? bots_opening_plies : opening_plies;
  const shared =
    format === 'swiss'
      ? 'Two rounds share each opening, and you may get the same side in both'
      : 'Each opening is played from both sides';
  const ties = tournament.tie_break_plies ?? 0;
  const pace = Math.round((pace_ms ?? 0) / 1000);
  return [
    plies > 0 && `${whose} start from ${counted(plies, 'random move')}. ${shared}.`,
    ties > 0 && plies === 0 && `From the third game of a match, games start from ${counted(ties, 'random move')}.`,
    'move_ms' in time &&
      `A bot loses if a move takes over ${limitName(time.move_ms)}. Its first move has a second more.`,
    hasBots && pace > 1 && `A game with a bot starts at most every ${pace} seconds.`,
    hasBots && one_bot_per_owner && 'Each owner may enter one bot.',
  ].filter((rule) => rule !== false);
}

type Terms = Pick<Tournament, 'format' | 'ranked_by' | 'minutes' | 'rounds' | 'variant' | 'time' | 'rated'>;

/** The format and its length, the game and the clock, in one line. */
export function termsOfTournament(tournament: Terms): string {
  const { format, minutes, rounds, variant, time, rated } = tournament;
  const length = minutes ? durationInWords(minutes) : format === 'swiss' && rounds && counted(rounds, 'round');
  const clock = timeName(time) + ('initial_s' in time ? ' each' : '');
  const parts = [
    formatOf(tournament).name + (length ? `, ${length}` : ''),
    variantName(variant),
    clock,
    rated && 'Rated',
  ];
  // A narrow line breaks between the parts, and not inside one.
  return parts.flatMap((part) => (part ? part.replaceAll(' ', '\u00a0') : [])).join(' · ');
}
