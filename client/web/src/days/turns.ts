// The user's games by days, kept up to date on every page.

import { computed, effect, signal } from '@preact/signals';
import { isByDays } from '../games/terms';
import type { OwnGame } from '../generated/protocol';
import { isYourTurn } from '../lobby/unfinished';
import { listen } from '../net/connection';
import { follow } from '../net/follow';
import { user } from '../net/session';
import { turnsWaiting } from '../play/alerts';
import { afterEvent, isAbout } from '../play/events';

export interface GameByDays extends OwnGame {
  /** When the side to move is late, by this device's date. */
  endsAt: number;
}

const games = signal<GameByDays[]>([]);

/** The one with the least time first. */
export const gamesByDays = computed(() => [...games.value].sort((one, another) => one.endsAt - another.endsAt));
export const yourTurns = computed(() => gamesByDays.value.filter(isYourTurn));

/** For a game whose clock has just been told. */
function timed(own: OwnGame): GameByDays {
  const { clock, position } = own.game;
  return { ...own, endsAt: Date.now() + (clock?.[`${position.turn ?? 'x'}_ms`] ?? 0) };
}

const name = computed(() => user.value?.name);

effect(() => {
  if (!name.value) return undefined;
  const stop = follow('game.list', {}, (reply) => {
    games.value = reply.games.filter(({ game }) => isByDays(game.time)).map(timed);
  });
  return () => {
    stop();
    games.value = [];
  };
});

listen((event) => {
  if (event.type === 'game.started' && isByDays(event.game.time)) {
    games.value = [...games.value.filter(({ game }) => game.id !== event.game.id), timed(event)];
  } else if (event.type === 'game.moved' || event.type === 'game.over') {
    games.value = games.value
      .map((own) => (isAbout(event, own.game.id) ? timed({ ...own, game: afterEvent(own.game, event) }) : own))
      .filter(({ game }) => !game.result);
  }
});

const count = computed(() => yourTurns.value.length);

effect(() => {
  turnsWaiting.value = count.value;
  // Only an installed app has a badge.
  navigator.setAppBadge?.(count.value).catch(() => {});
});
