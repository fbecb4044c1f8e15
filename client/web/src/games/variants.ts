// What players are told about each game. The rules themselves live on the server.

import { PUZZLE } from './kinds';

export interface Grid {
  rows: number;
  cols: number;
  /** How many in a row win. */
  line: number;
  /** Marks a turn. */
  marks: number;
}

export const SHORTEST_SIDE = 3;
export const LONGEST_SIDE = 20;

export const NAMED_VARIANTS = [
  { id: 'super', name: 'Super', about: 'Win three small boards in a row. A drawn board counts for both.' },
  { id: 'classic', name: 'Classic', about: 'Get three in a row.' },
  { id: 'gomoku', name: 'Gomoku', about: 'Get five in a row on a big board.' },
  { id: 'ultimate', name: 'Ultimate', about: 'Win three small boards in a row. A drawn board counts for nobody.' },
  { id: 'ultimate-count', name: 'Ultimate count', about: 'Win three small boards in a row, or else the most boards.' },
];

const NAMED_GRIDS = new Map([
  ['classic', 'grid-3x3-3'],
  ['gomoku', 'grid-15x15-5'],
]);
const FORCED_WINS = ['grid-6x6-4', 'gomoku'];
const DRAWS = ['classic', 'grid-4x4-4', 'grid-5x5-4', 'grid-5x5-5', 'grid-6x6-5', 'grid-6x6-6'];

const named = (variant: string) => NAMED_VARIANTS.find(({ id }) => id === variant);

/** Null for the 9x9 games. */
export function gridOf(variant: string): Grid | null {
  const parts = /^grid-(\d\d?)x(\d\d?)-(\d\d?)(?:-(\d\d?))?$/.exec(NAMED_GRIDS.get(variant) ?? variant);
  if (!parts) return null;
  return { rows: Number(parts[1]), cols: Number(parts[2]), line: Number(parts[3]), marks: Number(parts[4] ?? 1) };
}

/** The one name that the server reports for this grid. */
export function variantOf({ rows, cols, line, marks }: Grid): string {
  const variant = `grid-${rows}x${cols}-${line}${marks > 1 ? `-${marks}` : ''}`;
  return [...NAMED_GRIDS].find(([, grid]) => grid === variant)?.[0] ?? variant;
}

/** Shortens the line to fit the board, and the turn to fit the line. */
export function fitted(grid: Grid): Grid {
  const line = Math.min(grid.line, Math.max(grid.rows, grid.cols));
  return { ...grid, line, marks: Math.min(grid.marks, line - 1) };
}

export const isVariant = (variant: string): boolean => Boolean(named(variant) ?? gridOf(variant));

export const RATED_VARIANTS = [...NAMED_VARIANTS.map(({ id }) => id), 'grid-5x5-4'];

export const canBeRated = (variant: string): boolean => RATED_VARIANTS.includes(variant);

export function variantName(variant: string): string {
  if (variant === PUZZLE) return 'Missile puzzle';
  const grid = gridOf(variant);
  const turn = grid && grid.marks > 1 ? `, ${grid.marks} a turn` : '';
  return named(variant)?.name ?? (grid ? `${grid.line} in a row on ${grid.rows}×${grid.cols}${turn}` : variant);
}

export function howToWin(variant: string): string {
  const grid = gridOf(variant);
  const turn = grid && grid.marks > 1 ? `, placing ${grid.marks} marks a turn` : '';
  return named(variant)?.about ?? (grid ? `Get ${grid.line} in a row${turn}.` : '');
}

/** What is known of perfect play, if anything. */
export function fairness(variant: string): string | null {
  const grid = gridOf(variant);
  const threeOnASquare = grid?.line === 3 && grid.marks === 1 && grid.rows === grid.cols && grid.rows >= 4;
  if (threeOnASquare || FORCED_WINS.includes(variant)) return 'The first player wins by force.';
  return DRAWS.includes(variant) ? 'Best play draws.' : null;
}
