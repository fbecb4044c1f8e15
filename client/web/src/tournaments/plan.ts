// What has been chosen for a new tournament, and how long that will take. It is remembered, like a game's set-up.

import { recallJson } from '../browser/storage';
import { canBeRated, findVariant } from '../games/variants';
import type { Admits, ListedVariant, RankedBy, Time, TournamentFormat } from '../generated/protocol';
import { locale, t } from '../language/messages';
import { chosenTime, chosenVariant, FIRST_SETUP, offeredGames, type Setup } from '../new-game/setup';
import { durationInWords, inUnit, MINUTES_A_DAY } from './duration';

export interface Plan extends Setup {
  format: TournamentFormat;
  arenaMinutes: number;
  rounds: number;
  breakSeconds: number;
  admits: Admits;
  listed: boolean;
  /** Until the organiser chooses, it follows who plays. */
  rankedBy: RankedBy | null;
  /** With null, only two bots in an arena get an opening. */
  openingPlies: number | null;
  oneBotPerOwner: boolean;
  /** It applies only while the tournament is for bots. */
  strict: boolean;
  moveMs: number;
}

const FIRST_PLAN: Plan = {
  ...FIRST_SETUP,
  format: 'arena',
  arenaMinutes: 10,
  rounds: 5,
  breakSeconds: 10,
  admits: 'all',
  listed: false,
  rankedBy: null,
  openingPlies: null,
  oneBotPerOwner: false,
  strict: false,
  moveMs: 1000,
};

const cellCount = (variant?: ListedVariant) => (variant ? variant.board.rows * variant.board.cols : Infinity);

/** It has the game with the smallest board, which is over before anyone is bored. */
export function firstPlan(): Plan {
  const [smallest] = offeredGames().sort((one, another) => cellCount(one) - cellCount(another));
  return { ...FIRST_PLAN, game: smallest?.name ?? '' };
}

export const lastPlan = (): Plan => ({ ...firstPlan(), ...recallJson('tournament', {}) });

/** It becomes a name, which takes none of the marks that set an argument apart. */
export const nameOfToday = (): string =>
  t('{weekday} Cup', { weekday: new Date().toLocaleDateString(locale, { weekday: 'long' }) }).replace(
    /[\u2068\u2069]/g,
    '',
  );

export const isStrict = (plan: Plan): boolean => plan.admits === 'bots' && plan.strict;

export const timeOfPlan = (plan: Plan): Time =>
  isStrict(plan) ? { move_ms: plan.moveMs } : (chosenTime(plan) ?? { quick_s: plan.quick });

/** Only an arena of up to a day can be ranked either way. */
export const hasChoiceOfRanking = (plan: Plan): boolean =>
  plan.format === 'arena' && plan.arenaMinutes <= MINUTES_A_DAY;

export function rankingOf(plan: Plan): RankedBy {
  if (!hasChoiceOfRanking(plan)) return plan.format === 'arena' ? 'strength' : 'points';
  return plan.rankedBy ?? (plan.admits === 'bots' ? 'strength' : 'points');
}

const OPENINGS = [0, 1, 2, 3, 4, 6, 8, 12, 20];

/** An opening takes up at most half of the board. */
export const openingsFor = (plan: Plan): number[] =>
  OPENINGS.filter((plies) => 2 * plies <= cellCount(findVariant(chosenVariant(plan))));

export const openingOf = (plan: Plan): number | null =>
  plan.openingPlies === null ? null : Math.min(plan.openingPlies, Math.max(...openingsFor(plan)));

/** The fields of a request that any tournament has, be it a class's or weekly. */
export function choicesOf(plan: Plan) {
  const { format } = plan;
  const variant = chosenVariant(plan);
  return {
    format,
    variant,
    time: timeOfPlan(plan),
    minutes: format === 'arena' ? plan.arenaMinutes : null,
    rounds: format === 'swiss' ? plan.rounds : null,
    break_s: plan.breakSeconds,
    rated: plan.rated && canBeRated(variant),
    ranked_by: rankingOf(plan),
    opening_plies: openingOf(plan),
  };
}

/** A guess at unhurried players. A round lasts as long as its slowest game. */
const SECONDS_A_MOVE = 6;
const MOVES_OF_A_LONG_GAME = 55;
const GAMES_OF_A_LONG_MATCH = 5;

function secondsAllowed(time: Time, moves: number): number {
  if ('days' in time) return moves * time.days * 86_400;
  if ('move_ms' in time) return (moves * time.move_ms) / 1000;
  return 'quick_s' in time ? moves * time.quick_s : 2 * time.initial_s + moves * time.increment_s;
}

function secondsARound(plan: Plan): number {
  const moves = Math.min(cellCount(findVariant(chosenVariant(plan))), MOVES_OF_A_LONG_GAME);
  return Math.min(moves * SECONDS_A_MOVE, secondsAllowed(timeOfPlan(plan), moves)) + plan.breakSeconds;
}

/** No more exact than the guess deserves. */
function roughly(seconds: number): string {
  const minutes = Math.max(1, Math.round(seconds / 60));
  if (minutes >= 90) return inUnit(Math.round(minutes / 30) / 2, 'hour');
  return inUnit(minutes > 15 ? Math.round(minutes / 5) * 5 : minutes, 'minute');
}

export function forecast(plan: Plan): string {
  const round = secondsARound(plan);
  const { format, arenaMinutes, rounds } = plan;
  if (rankingOf(plan) === 'strength') {
    return t('A ladder of {duration}: players come and go, and are ranked by strength.', {
      duration: durationInWords(arenaMinutes),
    });
  }
  if (format === 'arena') {
    const games = Math.max(1, Math.round((arenaMinutes * 60) / round));
    return t('It takes a little over {duration}: about {games, plural, one {# game} other {# games}} each.', {
      duration: durationInWords(arenaMinutes),
      games,
    });
  }
  if (format === 'swiss') {
    const fewer = t('With fewer than {count, plural, one {# player} other {# players}}, it has fewer rounds.', {
      count: rounds + 1 - (rounds % 2),
    });
    return `${t('It takes about {duration}.', { duration: roughly(rounds * round) })} ${rounds > 1 ? fewer : ''}`;
  }
  if (format === 'knockout') {
    const over = (stages: number) => roughly(stages * GAMES_OF_A_LONG_MATCH * round);
    return t('It takes up to about {shortTime} with 8 players, and {longTime} with 32. Half go out in each round.', {
      shortTime: over(3),
      longTime: over(5),
    });
  }
  const among = (players: number) => roughly(2 * (players - 1) * round);
  return t('Best for a small group: about {shortTime} with 6 players, and {longTime} with 30.', {
    shortTime: among(6),
    longTime: among(30),
  });
}
