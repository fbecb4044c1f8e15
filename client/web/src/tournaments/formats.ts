// What players are told about each format. The rules themselves live on the server.

import { timeName } from '../games/terms';
import { variantName } from '../games/variants';
import type { ListedTournament, Tournament } from '../generated/protocol';
import { counted } from '../ui/format';

export const FORMATS = {
  arena: {
    name: 'Arena',
    icon: 'swords',
    about: 'Play as many games as you can before the time is up. Nobody waits for long.',
    scoring:
      'From your third win in a row, each win gives 4. A draw that is agreed in the first ten moves gives nothing.',
    legend: 'Win 2 · Draw 1 · From the third win in a row, 4',
    late: 'Latecomers can join until the time is up.',
  },
  swiss: {
    name: 'Swiss',
    icon: 'ladder',
    about: 'Everyone plays one game each round, against someone who is doing about as well.',
    scoring: 'If points are level, whoever had the stronger opponents is ahead: that is the tie-break.',
    legend: 'Win 2 · Draw 1 · In brackets, the tie-break: your opponents’ points',
    late: 'Latecomers can join until the last round.',
  },
  'round-robin': {
    name: 'Round robin',
    icon: 'again',
    about: 'Everyone plays everyone twice: once as X and once as O.',
    scoring: '',
    legend: 'Win 2 · Draw 1',
    late: 'Latecomers can join in the first half.',
  },
} as const;

/** The format and its length, the game and the clock, in one line. */
export function termsOfTournament(tournament: Tournament | ListedTournament): string {
  const { format, minutes, rounds, variant, time, rated } = tournament;
  const length = minutes ? counted(minutes, 'minute') : format === 'swiss' && rounds && counted(rounds, 'round');
  const clock = timeName(time) + ('initial_s' in time ? ' each' : '');
  const parts = [FORMATS[format].name + (length ? `, ${length}` : ''), variantName(variant), clock, rated && 'Rated'];
  // A narrow line breaks between the parts, and not inside one.
  return parts.flatMap((part) => (part ? part.replaceAll(' ', '\u00a0') : [])).join(' · ');
}
