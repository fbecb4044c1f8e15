// A game has two sides, or is a puzzle.

import type { Game, PastGame, Player, Puzzle } from '../generated/protocol';

export const PUZZLE = 'missile';

export type Duel = Game & { players: { o: Player } };
export type PuzzleGame = Game & { puzzle: Puzzle };

export const isDuel = (game: Game): game is Duel => game.players.o !== null;

export const isPuzzle = (game: Game): game is PuzzleGame => game.puzzle !== undefined;

/** Whether this is an attempt at today's daily puzzle, which only its player may see, and which has no hints. */
export const isTodays = ({ puzzle }: Game | PastGame): boolean => Date.parse(puzzle?.daily?.ends_at ?? '') > Date.now();

/** Whether this is the one attempt that counts for today's leaderboard. */
export const isRanked = (game: Game): boolean => isTodays(game) && Boolean(game.puzzle?.daily?.ranked);

export const DIFFICULTIES = { easy: 'Easy', medium: 'Medium', hard: 'Hard' } as const;

export const puzzleName = ({ daily, difficulty }: Puzzle): string =>
  `${daily ? 'Daily' : DIFFICULTIES[difficulty]} puzzle`;
