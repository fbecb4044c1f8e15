// Clears what one user leaves in this browser, so that the next does not inherit it.

import { signal } from '@preact/signals';
import { forget, recallJson } from '../browser/storage';
import { server } from './server';

/** Goes up whenever someone else takes this tab over. */
export const userChanges = signal(0);

/** Drops what was waiting to be done in the last player's name, or in a visitor's. */
export function noteUserChange(): void {
  forget('unsent-settings', 'before-muting', 'move', 'rematch');
  // Where there are no guests, a visitor signs in to save their drawing.
  if (server.peek().guests && !recallJson<{ by?: string }>('drawing', {}).by) forget('drawing');
  userChanges.value += 1;
}

/** Drops the names that the player typed, and their last choices. */
export const forgetChoices = (): void =>
  forget(
    'seat-x',
    'seat-o',
    'setup',
    'preset',
    'tournament',
    'level',
    'difficulty',
    'setup-code',
    'needs-no-code',
    'ladder',
    'ladder-game',
  );
