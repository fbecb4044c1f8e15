import type { Time } from '../generated/protocol';
import { timeName } from './time';
import { variantName } from './variants';

interface Terms {
  variant: string;
  time: Time | null;
  rated?: boolean | null;
  start_ply?: number;
}

/** "Super · 5 min + 3 s", for a game, an invitation or a place in the queue. */
export function termsOf({ variant, time, rated, start_ply }: Terms): string {
  return `${variantName(variant)} · ${timeName(time)}${rated ? ' · Rated' : ''}${start_ply ? ' · Practice' : ''}`;
}
