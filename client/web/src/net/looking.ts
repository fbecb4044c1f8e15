// Tells the server which game a person sees here. Its timers wait for that, and the opponent is shown it.

import { computed, signal } from '@preact/signals';
import { visible } from '../browser/visible';
import { request } from './connection';
import { refusalOf } from './refusal';

/** The id of the game that the page shows as it stands. */
export const shownGameId = signal<string | null>(null);

export const lookedAt = computed(() => (visible.value ? shownGameId.value : null));

let retry = 0;

/** A connection looks at all its player's games until it has sent this, so it goes before signing in. */
export function sendLook(): void {
  clearTimeout(retry);
  request('game.look', { game_id: lookedAt.peek(), visible: visible.peek() }).catch((caught) => {
    const { temporary, retryAfterMs } = refusalOf(caught);
    if (temporary) retry = setTimeout(sendLook, retryAfterMs);
  });
}

// A page without a game counts too, as whoever sees it needs no notification.
computed(() => visible.value && shownGameId.value).subscribe(sendLook);
