// The online games that want the player, whatever page is on show.

import { computed, effect, signal } from '@preact/signals';
import type { OwnGame } from '../generated/protocol';
import { listen } from '../net/connection';
import { lookedAt } from '../net/looking';
import { atSignIn } from '../net/session';
import { sound } from '../sounds';

/** Newest first. A game with a clock calls until it is over, and any other until it has been looked at. */
export const calls = signal<(OwnGame & { seen?: boolean })[]>([]);

export const hasUnseenCall = computed(() => calls.value.some(({ seen }) => !seen));

/** The games that have sounded here, so that a new connection does not sound them again. */
const sounded = new Set<string>();

function announce({ game }: OwnGame): void {
  if (!sounded.has(game.id)) sound('start');
  sounded.add(game.id);
}

export function dismissCall(gameId: string): void {
  calls.value = calls.peek().filter(({ game }) => game.id !== gameId);
}

listen((event) => {
  if (event.type === 'game.started' && event.game.online) {
    calls.value = [event, ...calls.value];
    announce(event);
  } else if (event.type === 'game.over') dismissCall(event.game_id);
});

// A game may have begun while the link was lost, or wait for the player after a restart.
atSignIn.subscribe((account) => {
  const wasCalling = (id: string) => calls.peek().some(({ game }) => game.id === id);
  calls.value = (account?.games ?? []).filter(
    ({ game, you }) =>
      game.online && (game.time || wasCalling(game.id) || (game.can_abort && you[0] === game.position.turn)),
  );
  const [first] = calls.value;
  if (first) announce(first);
});

effect(() => {
  const call = calls.value.find(({ game, seen }) => game.id === lookedAt.value && !seen);
  if (!call) return;
  if (call.game.time) calls.value = calls.value.map((each) => (each === call ? { ...call, seen: true } : each));
  else dismissCall(call.game.id);
});
