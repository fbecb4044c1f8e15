// The open challenges that name the user.

import { computed, effect, signal } from '@preact/signals';
import type { Challenge } from '../generated/protocol';
import { listen } from '../net/connection';
import { follow } from '../net/follow';
import { user } from '../net/session';
import { sound } from '../sound/tunes';

/** Oldest first, so that a new one moves no button. */
export const received = signal<Challenge[]>([]);
/** The code of the latest challenge of the user's own that was declined. */
export const declined = signal<string | null>(null);

const name = computed(() => user.value?.name);
const rereadings = signal(0);

/** For when the list may be out of date: a challenge expires without an event. */
export function rereadChallenges(): void {
  rereadings.value += 1;
}

const others = (code: string | undefined) => received.value.filter((challenge) => challenge.code !== code);

effect(() => {
  if (!name.value) return undefined;
  let stopFollowing = () => {};
  const stopRereading = rereadings.subscribe(() => {
    stopFollowing();
    stopFollowing = follow('challenge.list', {}, (reply) => {
      received.value = reply.received.reverse();
    });
  });
  return () => {
    stopRereading();
    stopFollowing();
    received.value = [];
    declined.value = null;
  };
});

listen((event) => {
  if (event.type === 'challenge.received') {
    // One chime is enough for all that wait, however many someone sends.
    if (received.value.length === 0) sound('start');
    received.value = [...others(event.challenge.code), event.challenge];
  } else if (event.type === 'game.started') {
    received.value = others(event.code);
  } else if (event.type === 'challenge.ended') {
    const rest = others(event.code);
    if (event.reason === 'declined' && rest.length === received.value.length) declined.value = event.code;
    received.value = rest;
  }
});
