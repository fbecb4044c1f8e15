// The puzzle, told in words.

import { cellName } from '../board/cells';
import type { PuzzleGame } from '../games/kinds';
import type { Move, Reason } from '../generated/protocol';
import { counted } from '../ui/format';
import { type Layout, type Piece, pieceAt, targetOf } from './pieces';
import { blastOf, raisesLauncher, type Turn, withPieceMoved } from './scene';

const HITS: Record<Piece, string> = {
  sphere: 'The missile hit the sphere.',
  cube: 'Boom! The cube stopped the missile, unharmed.',
  cylinder: 'Boom! The cylinder stopped the missile, and is gone.',
};

/** What the missile hit in this turn, if anything. */
export function hitIn(turn: Turn): string | undefined {
  const blast = blastOf(turn);
  const piece = blast && pieceAt(withPieceMoved(turn.before, turn.move).board, blast);
  return piece && HITS[piece];
}

export const moveInWords = ({ board }: Layout, move: Move): string =>
  `${pieceAt(board, move)} to ${cellName(targetOf(move))}`;

/** For those who cannot see the board. */
export function turnInWords(turn: Turn): string {
  const { launcher, missile } = turn.after;
  const news = [
    `Moved the ${moveInWords(turn.before, turn.move)}.`,
    launcher && raisesLauncher(turn) && `A launcher rose at ${cellName(launcher)}.`,
    missile && turn.flight.length > 0 && `The missile flew to ${cellName(missile)}.`,
  ];
  return news.filter(Boolean).join(' ');
}

export function dangerIn({ launcher, missile }: Layout): string {
  if (launcher) return 'A launcher! It fires after the next move.';
  return missile ? 'The missile flies two squares a move, at the sphere.' : 'Get the sphere to the top row.';
}

function againstPar(moves: number, par: number): string {
  if (moves === par) return 'right on par!';
  return moves < par ? `${par - moves} under par. The launchers were kind!` : `${moves - par} over par.`;
}

/** A headline and a line about a finished puzzle. */
export function endingOf({ moves, puzzle }: PuzzleGame, reason: Reason): [string, string] {
  if (reason === 'reached')
    return ['Solved!', `${counted(moves.length, 'move')}, ${againstPar(moves.length, puzzle.par)}`];
  if (reason === 'hit') return ['Boom!', HITS.sphere];
  if (reason === 'stuck') return ['Stuck!', 'No piece has a move left.'];
  return ['Puzzle given up', `It can be solved in ${counted(puzzle.par, 'move')}.`];
}
