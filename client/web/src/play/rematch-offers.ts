// The state of rematch offers, on every page. An offer ends with the connection that made it.

import { computed, effect, signal } from '@preact/signals';
import { recall, remember } from '../browser/storage';
import { isRealTime } from '../games/terms';
import type { OwnGame } from '../generated/protocol';
import { connection, listen, request } from '../net/connection';
import { user } from '../net/session';
import { sound } from '../sound/tunes';

/** The finished games of the user's in which an offer stands, newest first. */
export const offers = signal<OwnGame[]>([]);

/** This tab's last offer, if it has come to nothing. One that is `lost` ended without a refusal. */
export const failedOffer = signal<{ gameId: string; fate: 'declined' | 'lost' } | null>(null);

export const isOwnOffer = ({ game, you }: OwnGame): boolean => game.offer?.by === you[0];

export const hasReceivedOffer = computed(() => !offers.value.every(isOwnOffer));

/** The game in which this tab has asked for a rematch, until the server has made that an offer. */
let asked: string | null = null;

export function dismissFailure(): void {
  failedOffer.value = null;
}

/** The tab's standing offer is remembered, so that a reload can tell of its loss. */
function setOffered(gameId: string | null): void {
  remember('rematch', gameId);
  dismissFailure();
}

function fail(fate: 'declined' | 'lost'): void {
  const gameId = recall('rematch');
  if (!gameId) return;
  remember('rematch', null);
  failedOffer.value = { gameId, fate };
}

/** To be called as this tab asks for a rematch, or with null as it withdraws or declines one. */
export function noteAsking(gameId: string | null): void {
  asked = gameId;
  setOffered(null);
}

export function dismissOffer(gameId: string): void {
  offers.value = offers.peek().filter(({ game }) => game.id !== gameId);
}

/** The event names neither the players nor the user's side. */
async function learnOf(game_id: string): Promise<void> {
  const own = await request('game.get', { game_id }).catch(() => null);
  if (!own?.game.offer || own.you.length === 0) return;
  offers.value = [own, ...offers.value.filter(({ game }) => game.id !== game_id)];
  if (isOwnOffer(own)) return;
  dismissFailure();
  sound('start');
}

listen((event) => {
  if (event.type === 'game.offered' && event.offer?.kind === 'rematch') {
    if (event.game_id === asked) setOffered(asked);
    asked = null;
    learnOf(event.game_id);
  } else if (event.type === 'game.offered') {
    dismissOffer(event.game_id);
    if (event.game_id === recall('rematch')) fail(event.declined ? 'declined' : 'lost');
  } else if (event.type === 'game.started') {
    if (event.rematch_of) dismissOffer(event.rematch_of);
    if (event.rematch_of === failedOffer.value?.gameId) dismissFailure();
    // A game with a clock ends the player's offers too, which is no refusal.
    if (event.rematch_of === recall('rematch') || (event.game.online && isRealTime(event.game.time))) setOffered(null);
  }
});

// The server tells again at sign-in of the offers that still stand.
connection.subscribe((state) => {
  if (state === 'open') return;
  offers.value = [];
  fail('lost');
});

const name = computed(() => user.value?.name);

effect(() => {
  if (!name.value) return undefined;
  return () => {
    offers.value = [];
    setOffered(null);
  };
});
