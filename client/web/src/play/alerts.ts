// The online games that want the player, whatever page is on show.

import { computed, effect, signal } from '@preact/signals';
import { recall, remember } from '../browser/storage';
import { gridOf } from '../games/variants';
import type { Game, OwnGame } from '../generated/protocol';
import { link, listen, silent } from '../net/connection';
import { lookedAt } from '../net/looking';
import { restartAt } from '../net/restart';
import { atSignIn } from '../net/session';
import { sound } from '../sound/tunes';
import { afterEvent } from './events';

/** Newest first. A game with a clock calls until it is over, and any other until it has been looked at. */
export const calls = signal<(OwnGame & { seen?: boolean })[]>([]);

export const hasUnseenCall = computed(() => calls.value.some(({ seen }) => !seen));

export const isTimedOnline = ({ online, time, result }: Game): boolean => online && time !== null && !result;

/** The ids of the user's online games with a clock, dismissed or not. Null until the server has told. */
const timedGames = signal<string[] | null>(null);

/** It is remembered for a page that loads while the server is out of reach. */
export const hasTimedGame = computed(() => Boolean(timedGames.value?.length ?? recall('timed-game')));
effect(() => remember('timed-game', hasTimedGame.value ? 'yes' : null));

/** Whether the fault may be this link's alone, so that online clocks run on. A busy or restarting server stops them. */
export function mayBeCutOff(): boolean {
  const restarting = restartAt.value && restartAt.value <= Date.now();
  return link.value === 'lost' ? !restarting : silent.value;
}

export const CLOCK_MAY_RUN = 'A clock may still be running.';

/** Whether it is a tournament's game in which the player has not finished their first turn. */
export const risksForfeit = ({ game, you }: OwnGame): boolean =>
  Boolean(game.tournament) && game.position.ply < (gridOf(game.variant)?.marks ?? 1) * (you[0] === 'x' ? 1 : 2);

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
    if (event.game.time) timedGames.value = [event.game.id, ...(timedGames.value ?? [])];
    announce(event);
  } else if (event.type === 'game.moved' && calls.value.some(({ game }) => game.id === event.game_id)) {
    calls.value = calls.value.map((call) =>
      call.game.id === event.game_id ? { ...call, game: afterEvent(call.game, event) } : call,
    );
  } else if (event.type === 'game.over') {
    dismissCall(event.game_id);
    timedGames.value &&= timedGames.value.filter((id) => id !== event.game_id);
  }
});

// A game may have begun while the link was lost, or wait for the player after a restart.
atSignIn.subscribe((account) => {
  if (account !== undefined) {
    timedGames.value = (account?.games ?? []).filter(({ game }) => isTimedOnline(game)).map(({ game }) => game.id);
  }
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
