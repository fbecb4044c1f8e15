import type { Time } from '../generated/protocol';
import { timeName } from './time';
import { variantName } from './variants';

/** "Super · 5 min + 3 s", for a game, an invitation or a place in the queue. */
export function termsOf({ variant, time, rated }: { variant: string; time: Time | null; rated?: boolean | null }) {
  return `${variantName(variant)} · ${timeName(time)}${rated ? ' · Rated' : ''}`;
}
