import { withQuery } from '../browser/address';
import type { Move } from '../generated/protocol';
import { coordinatesOf } from './coordinates';

/** The analysis board with moves in the notation. It shows the `move`th of them, or else the end of the main line. */
export const addressOfText = (game: string, moves: string, move?: number): string =>
  withQuery('analysis', { game, moves, move: move === undefined ? null : String(move) });

/** The analysis board with these moves. It shows the position after `ply` of them, or else after all. */
export const analysisAddress = (variant: string, moves: Move[], ply?: number): string =>
  addressOfText(variant, moves.map(coordinatesOf).join(' '), ply);
