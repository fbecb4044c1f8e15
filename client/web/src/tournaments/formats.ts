// What players are told about each format. The rules themselves live on the server.

import { limitName, timeName } from '../games/terms';
import { variantName } from '../games/variants';
import type { Entrant, Tournament } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { durationInWords } from './duration';

export const FORMATS = {
  arena: {
    name: t('Arena'),
    icon: 'swords',
    about: t('Play as many games as you can before the time is up. Nobody waits for long.'),
    scoring: t(
      'A win gives 2 points and a draw 1. From your third win in a row, each win gives 4. A draw that is agreed in the first ten moves gives nothing.',
    ),
    legend: t('Win 2 · Draw 1 · From the third win in a row, 4'),
    late: t('Latecomers can join until the time is up.'),
  },
  swiss: {
    name: tIn('a kind of tournament', 'Swiss'),
    icon: 'ladder',
    about: t('Everyone plays one game each round, against someone who is doing about as well.'),
    scoring: t(
      'A win gives 2 points and a draw 1. If points are level, whoever had the stronger opponents is ahead: that is the tie-break.',
    ),
    legend: t('Win 2 · Draw 1 · In brackets, the tie-break: your opponents’ points'),
    late: t('Latecomers can join until the last round.'),
  },
  'round-robin': {
    name: t('Round robin'),
    icon: 'again',
    about: t('Everyone plays everyone twice: once as X and once as O.'),
    scoring: t('A win gives 2 points and a draw 1.'),
    legend: t('Win 2 · Draw 1'),
    late: t('Latecomers can join in the first half.'),
  },
  knockout: {
    name: t('Knockout'),
    icon: 'trophy',
    about: t('Win your match to stay in. The last one left wins.'),
    scoring: t(
      'You play two games, one as X and one as O. A win gives 2 points and a draw 1, and whoever has more goes through. If you are level, you play two more. If you are still level, one last game decides: sides are drawn by lot, and because X moves first, X must win it, while O goes through with a win or a draw.',
    ),
    legend: t('Win 2 · Draw 1 · Level after four games? In the fifth, a draw takes O through'),
    late: t('Nobody can join after the start.'),
  },
} as const;

/** An arena that ranks by strength. */
const LADDER = {
  ...FORMATS.arena,
  name: tIn('a kind of tournament', 'Ladder'),
  about: t('Come and go as you like. You are paired with whoever you have met least.'),
  scoring: t(
    'Players are ranked by strength, not by how much they play. It is estimated from all results, and old games count less and less. It starts low, and rises as more games make it surer.',
  ),
  legend: t('Ranked by strength, not by the number of games'),
};

export const isLadder = ({ ranked_by }: Pick<Tournament, 'ranked_by'>): boolean => ranked_by === 'strength';

export const formatOf = (tournament: Pick<Tournament, 'format' | 'ranked_by'>) =>
  isLadder(tournament) ? LADDER : FORMATS[tournament.format];

/** What a player is ranked by, in words. */
export function meritOf(tournament: Tournament, { score, strength }: Entrant): string {
  if (!isLadder(tournament)) return t('{count, plural, one {# point} other {# points}}', { count: score });
  return strength === undefined ? t('no strength yet') : t('strength {strength}', { strength: String(strength) });
}

/** The rules that only some tournaments have. */
export function specialRules(tournament: Tournament): string[] {
  const { format, opening_plies, bots_opening_plies, one_bot_per_owner, admits, time, pace_ms } = tournament;
  const hasBots = admits !== 'people';

  const plies = hasBots ? bots_opening_plies : opening_plies;
  const opening =
    opening_plies > 0 || admits === 'bots'
      ? t('Games start from {count, plural, one {# random move} other {# random moves}}.', { count: plies })
      : t('Games of two bots start from {count, plural, one {# random move} other {# random moves}}.', {
          count: plies,
        });
  const shared =
    format === 'swiss'
      ? t('Two rounds share each opening, and you may get the same side in both.')
      : t('Each opening is played from both sides.');
  const ties = tournament.tie_break_plies ?? 0;
  const pace = Math.round((pace_ms ?? 0) / 1000);
  return [
    plies > 0 && `${opening} ${shared}`,
    ties > 0 &&
      plies === 0 &&
      t(
        'From the third game of a match, games start from {count, plural, one {# random move} other {# random moves}}.',
        { count: ties },
      ),
    'move_ms' in time &&
      t('A bot loses if a move takes over {time}. Its first move has a second more.', {
        time: limitName(time.move_ms),
      }),
    hasBots &&
      pace > 1 &&
      t('A game with a bot starts at most every {count, plural, one {# second} other {# seconds}}.', { count: pace }),
    hasBots && one_bot_per_owner && t('Each owner may enter one bot.'),
  ].filter((rule) => rule !== false);
}

type Terms = Pick<Tournament, 'format' | 'ranked_by' | 'minutes' | 'rounds' | 'variant' | 'time' | 'rated'>;

/** The format and its length, the game and the clock, in one line. */
export function termsOfTournament(tournament: Terms): string {
  const { format, minutes, rounds, variant, time, rated } = tournament;
  const length = minutes
    ? durationInWords(minutes)
    : format === 'swiss' && rounds && t('{count, plural, one {# round} other {# rounds}}', { count: rounds });
  const clock =
    'initial_s' in time ? tIn('for each player', '{clock} each', { clock: timeName(time) }) : timeName(time);
  const { name } = formatOf(tournament);
  const parts = [
    length ? t('{format}, {length}', { format: name, length }) : name,
    variantName(variant),
    clock,
    rated && t('Rated'),
  ];
  // A narrow line breaks between the parts, and not inside one.
  return parts.flatMap((part) => (part ? part.replaceAll(' ', '\u00a0') : [])).join(' · ');
}
