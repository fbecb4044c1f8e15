import type { Side } from '../generated/protocol';

export const SIDES = ['x', 'o'] as const;

export const other = (side: Side): Side => (side === 'x' ? 'o' : 'x');

export const letter = (side: Side): string => side.toUpperCase();
