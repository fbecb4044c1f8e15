import type { BoardShape, Side } from '../generated/protocol';

export const SIDES = ['x', 'o'] as const;

export const other = (side: Side): Side => (side === 'x' ? 'o' : 'x');

export const letter = (side: Side): string => side.toUpperCase();

/** Who plays the move that follows `ply` others. */
export const sideAt = (ply: number, { marks, first_marks }: BoardShape): Side =>
  Math.floor((ply + marks - first_marks) / marks) % 2 === 0 ? 'x' : 'o';
