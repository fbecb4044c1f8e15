// A game has two sides, or is a puzzle.

import type { Game, PastGame, Player, Puzzle } from '../generated/protocol';
import { t } from '../language/messages';
import { serverNow } from '../net/server';

export type Duel = Game & { players: { o: Player } };
export type PuzzleGame = Game & { puzzle: Puzzle };

export const isDuel = (game: Game): game is Duel => game.players.o !== null;

export const isPuzzle = (game: Game): game is PuzzleGame => game.puzzle !== undefined;

/** Whether this is an attempt at today's daily puzzle, which only its player may see, and which has no hints. */
export const isTodays = ({ puzzle }: Game | PastGame): boolean =>
  Date.parse(puzzle?.daily?.ends_at ?? '') > serverNow();

/** Whether a win in this attempt at a daily puzzle counts, or did count, for the day on which it began. */
export const countsForItsDay = ({ puzzle, result, moved_at }: Game): boolean =>
  Date.parse(puzzle?.daily?.counts_until ?? '') > (result ? Date.parse(moved_at) : serverNow());

/** Whether this is the one attempt that counts for its day's leaderboard. */
export const isRanked = (game: Game): boolean => countsForItsDay(game) && Boolean(game.puzzle?.daily?.ranked);

export const DIFFICULTIES = { easy: t('Easy'), medium: t('Medium'), hard: t('Hard') } as const;

export const puzzleName = ({ daily, difficulty }: Puzzle): string =>
  daily
    ? t('Daily puzzle')
    : { easy: t('Easy puzzle'), medium: t('Medium puzzle'), hard: t('Hard puzzle') }[difficulty];
