// Alerts about online games that need the player, on every page.

import { computed, effect, signal } from '@preact/signals';
import { recall, remember } from '../browser/storage';
import { isByDays, isRealTime } from '../games/terms';
import { findVariant } from '../games/variants';
import type { Game, OwnGame } from '../generated/protocol';
import { t } from '../language/messages';
import { connection, listen, unresponsive } from '../net/connection';
import { lookedAt } from '../net/looking';
import { restartAt } from '../net/restart';
import { atSignIn } from '../net/session';
import { sound } from '../sound/tunes';
import { afterEvent } from './events';

/** Newest first. An alert lasts until a timed game is over, or until an untimed one has been opened. */
export const gameAlerts = signal<(OwnGame & { seen?: boolean })[]>([]);

export const hasUnseenAlert = computed(() => gameAlerts.value.some(({ seen }) => !seen));

/** Whether the game on the screen goes on elsewhere too: it is online, or is being watched. */
export const showsLiveGame = signal(false);

export const isTimedOnline = ({ online, time, result }: Game): boolean => online && isRealTime(time) && !result;

/** Whether the user has had a game by days since the page loaded, so that the code for those is needed. */
export const playsByDays = signal(false);

/** In how many games by days it is the user's turn. */
export const turnsWaiting = signal(0);

/** The ids of the user's online games with a clock, dismissed or not. Null until the server has told. */
const timedGames = signal<string[] | null>(null);

/** It is remembered for a page that loads while the server is out of reach. */
export const hasTimedGame = computed(() => Boolean(timedGames.value?.length ?? recall('timed-game')));
effect(() => remember('timed-game', hasTimedGame.value ? 'yes' : null));

/**
 * Whether the fault may be this connection's alone, so that online clocks run on.
 * A busy or restarting server stops them.
 */
export function mayBeCutOff(): boolean {
  const restarting = restartAt.value && restartAt.value <= Date.now();
  return connection.value === 'lost' ? !restarting : unresponsive.value;
}

export const CLOCK_MAY_RUN = t('A clock may still be running.');

/** Whether it is a tournament's game in which the player has not finished their first turn. */
export function risksForfeit({ game, you }: OwnGame): boolean {
  const { first_marks = 0, marks = 0 } = findVariant(game.variant)?.board ?? {};
  return Boolean(game.tournament) && game.position.ply < first_marks + (you[0] === 'x' ? 0 : marks);
}

/** The games that have sounded here, so that a new connection does not sound them again. */
const sounded = new Set<string>();

function announce({ game }: OwnGame): void {
  if (!sounded.has(game.id)) sound('start');
  sounded.add(game.id);
}

export function dismissAlert(gameId: string): void {
  gameAlerts.value = gameAlerts.peek().filter(({ game }) => game.id !== gameId);
}

listen((event) => {
  if (event.type === 'game.started' && event.game.online) {
    gameAlerts.value = [event, ...gameAlerts.value];
    playsByDays.value ||= isByDays(event.game.time);
    if (isRealTime(event.game.time)) timedGames.value = [event.game.id, ...(timedGames.value ?? [])];
    announce(event);
  } else if (event.type === 'game.moved' && gameAlerts.value.some(({ game }) => game.id === event.game_id)) {
    gameAlerts.value = gameAlerts.value.map((alert) =>
      alert.game.id === event.game_id ? { ...alert, game: afterEvent(alert.game, event) } : alert,
    );
  } else if (event.type === 'game.over') {
    dismissAlert(event.game_id);
    timedGames.value &&= timedGames.value.filter((id) => id !== event.game_id);
  }
});

// A game may have begun while the connection was lost, or wait for the player after a restart.
atSignIn.subscribe((account) => {
  if (account !== undefined) {
    timedGames.value = (account?.games ?? []).filter(({ game }) => isTimedOnline(game)).map(({ game }) => game.id);
  }
  if (account?.games.some(({ game }) => isByDays(game.time))) playsByDays.value = true;
  const hadAlert = (id: string) => gameAlerts.peek().some(({ game }) => game.id === id);
  gameAlerts.value = (account?.games ?? []).filter(
    ({ game, you }) =>
      game.online &&
      (isRealTime(game.time) || hadAlert(game.id) || (!game.time && game.can_abort && you[0] === game.position.turn)),
  );
  const [first] = gameAlerts.value;
  if (first) announce(first);
});

effect(() => {
  const alert = gameAlerts.value.find(({ game, seen }) => game.id === lookedAt.value && !seen);
  if (!alert) return;
  if (isRealTime(alert.game.time))
    gameAlerts.value = gameAlerts.value.map((each) => (each === alert ? { ...alert, seen: true } : each));
  else dismissAlert(alert.game.id);
});
