import type { Puzzle, Time } from '../generated/protocol';
import { timeName } from './time';
import { variantName } from './variants';

interface Terms {
  variant: string;
  time: Time | null;
  rated?: boolean | null;
  start_ply?: number;
  puzzle?: Puzzle;
}

/** "Super · 5 min + 3 s", for a game, an invitation or a place in the queue. */
export function termsOf({ variant, time, rated, start_ply, puzzle }: Terms): string {
  if (puzzle) return `${variantName(variant)} · Par ${puzzle.par}`;
  return `${variantName(variant)} · ${timeName(time)}${rated ? ' · Rated' : ''}${start_ply ? ' · Practice' : ''}`;
}
