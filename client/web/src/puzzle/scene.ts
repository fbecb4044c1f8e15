// Cuts a turn into the frames of its animation. What happens in the turn comes from the server.

import { sameCell, symbolAt, withSymbol } from '../board/cells';
import type { Cell, Move } from '../generated/protocol';
import type { Effect } from '../sound/effects';
import { type Layout, targetOf } from './pieces';

export interface Turn {
  before: Layout;
  move: Move;
  /** The cells that the missile entered. */
  flight: Cell[];
  after: Layout;
}

export interface Scene extends Layout {
  /** The missile's way in this turn so far, from where it set out. */
  trail?: Cell[];
  /** The cell that a flying missile has just left. */
  flyingFrom?: Cell;
  blast?: Cell;
}

export interface Frame {
  scene: Scene;
  effect?: Effect;
  ms: number;
}

const SLIDE_MS = 170;
const RISE_MS = 250;
const FLY_MS = 210;
const BLAST_MS = 550;

/** With the piece moved, and nothing else. */
export function withPieceMoved({ board, launcher, missile }: Layout, move: Move): Layout {
  const lifted = withSymbol(board, move, '.');
  return { board: withSymbol(lifted, targetOf(move), symbolAt(board, move) ?? '.'), launcher, missile };
}

/** Where the missile went off, if it did. */
export function blastOf({ before, move, flight, after }: Turn): Cell | undefined {
  if (sameCell(targetOf(move), before.missile)) return targetOf(move);
  return after.missile ? undefined : flight.at(-1);
}

export const raisesLauncher = ({ before, after }: Turn): boolean => Boolean(after.launcher && !before.launcher);

/** The last one's scene stays, and tells the whole turn to someone who saw no motion. */
export function framesOf(turn: Turn): Frame[] {
  const { before, move, flight, after } = turn;
  const moved = withPieceMoved(before, move);
  const origin = before.launcher ?? before.missile;
  const trail = origin && flight.length > 0 ? [origin, ...flight] : [];
  const blast = blastOf(turn);
  const frames: Frame[] = [{ scene: moved, ms: SLIDE_MS }];

  const flying = (steps: number): Scene => ({
    board: moved.board,
    missile: trail[steps],
    trail: trail.slice(0, steps),
    flyingFrom: trail[steps - 1],
  });
  if (before.launcher && flight.length > 0) frames.push({ scene: flying(0), ms: SLIDE_MS / 2 });
  for (const index of flight.keys()) frames.push({ scene: flying(index + 1), effect: 'fly', ms: FLY_MS });

  const scene = { ...after, trail, blast };
  if (blast) return [...frames, { scene, effect: 'blast', ms: BLAST_MS }];
  return [...frames, raisesLauncher(turn) ? { scene, effect: 'rise', ms: RISE_MS } : { scene, ms: 0 }];
}
