// The puzzle, told in words.

import { cellName } from '../board/cells';
import type { PuzzleGame } from '../games/kinds';
import type { Move, Reason } from '../generated/protocol';
import { t } from '../language/messages';
import { type Layout, type Piece, pieceAt, targetOf } from './pieces';
import { blastOf, raisesLauncher, type Turn, withPieceMoved } from './scene';

const HITS: Record<Piece, string> = {
  sphere: t('The missile hit the sphere.'),
  cube: t('Boom! The cube stopped the missile, unharmed.'),
  cylinder: t('Boom! The cylinder stopped the missile, and is gone.'),
};

/** What the missile hit in this turn, if anything. */
export function hitIn(turn: Turn): string | undefined {
  const blast = blastOf(turn);
  const piece = blast && pieceAt(withPieceMoved(turn.before, turn.move).board, blast);
  return piece && HITS[piece];
}

type MoveWords = Record<Piece, (cell: string) => string>;

const HINTS: MoveWords = {
  sphere: (cell) => t('Hint: sphere to {cell}.', { cell }),
  cube: (cell) => t('Hint: cube to {cell}.', { cell }),
  cylinder: (cell) => t('Hint: cylinder to {cell}.', { cell }),
};

const MOVED: MoveWords = {
  sphere: (cell) => t('Moved the sphere to {cell}.', { cell }),
  cube: (cell) => t('Moved the cube to {cell}.', { cell }),
  cylinder: (cell) => t('Moved the cylinder to {cell}.', { cell }),
};

function moveInWords(words: MoveWords, { board }: Layout, move: Move): string {
  const piece = pieceAt(board, move);
  return piece ? words[piece](cellName(targetOf(move))) : '';
}

export const hintInWords = (layout: Layout, move: Move): string => moveInWords(HINTS, layout, move);

/** For those who cannot see the board. */
export function turnInWords(turn: Turn): string {
  const { launcher, missile } = turn.after;
  const news = [
    moveInWords(MOVED, turn.before, turn.move),
    launcher && raisesLauncher(turn) && t('A launcher rose at {cell}.', { cell: cellName(launcher) }),
    missile && turn.flight.length > 0 && t('The missile flew to {cell}.', { cell: cellName(missile) }),
  ];
  return news.filter(Boolean).join(' ');
}

export function dangerIn({ launcher, missile }: Layout): string {
  if (launcher) return t('A launcher! It fires after the next move.');
  return missile ? t('The missile flies two squares a move, at the sphere.') : t('Get the sphere to the top row.');
}

function againstPar(moves: number, par: number): string {
  if (moves === par) return t('{moves, plural, one {# move} other {# moves}}, right on par!', { moves });
  const difference = Math.abs(moves - par);
  return moves < par
    ? t('{moves, plural, one {# move} other {# moves}}, {difference} under par. The launchers were kind!', {
        moves,
        difference,
      })
    : t('{moves, plural, one {# move} other {# moves}}, {difference} over par.', { moves, difference });
}

/** A headline and a line about a finished puzzle. */
export function endingOf({ moves, puzzle }: PuzzleGame, reason: Reason): [string, string] {
  if (reason === 'reached') return [t('Solved!'), againstPar(moves.length, puzzle.par)];
  if (reason === 'hit') return [t('Boom!'), HITS.sphere];
  if (reason === 'stuck') return [t('Stuck!'), t('No piece has a move left.')];
  return [
    t('Puzzle given up'),
    t('It can be solved in {count, plural, one {# move} other {# moves}}.', { count: puzzle.par }),
  ];
}
