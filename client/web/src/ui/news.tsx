// News that may come on any page. It lives in the top bar, where it covers nothing.

import { effect, signal } from '@preact/signals';
import { address } from '../address';
import { declined } from '../challenges/received';
import { opponentIn } from '../games/players';
import type { OwnGame } from '../generated/protocol';
import { link, listen } from '../net/connection';
import { restartAt } from '../net/restart';
import { atSignIn } from '../net/session';
import { PlayerName } from '../profile/player-name';
import { sound } from '../sounds';
import { Countdown } from './countdown';
import { Icon } from './icon';
import { Link } from './link';

/** An online game that needs the player while they are on another page. */
const calling = signal<OwnGame | null>(null);

function dismiss(): void {
  calling.value = null;
}

listen((event) => {
  if (event.type === 'game.started' && event.game.online) {
    calling.value = event;
    sound('start');
  } else if (event.type === 'game.over' && event.game_id === calling.value?.game.id) dismiss();
});

atSignIn.subscribe((account) => {
  calling.value = account?.games.find(({ game }) => game.online && game.time) ?? null;
});

effect(() => {
  if (calling.value && address.value.path === `game/${calling.value.game.id}`) dismiss();
});

function dismissDeclined(): void {
  declined.value = null;
}

// The challenge's own page says more.
effect(() => {
  if (address.value.path === `join/${declined.value}`) dismissDeclined();
});

/** The restart whose countdown the player has put away. */
const dismissedRestart = signal<number | null>(null);

function dismissRestart(): void {
  dismissedRestart.value = restartAt.value;
}

function Dismiss({ onClick }: { onClick(): void }) {
  return (
    <button type="button" aria-label="Dismiss" onClick={onClick}>
      <Icon name="close" />
    </button>
  );
}

/** The most pressing piece. */
export function News() {
  const call = calling.value;
  const restart = restartAt.value;
  if (link.value === 'lost') {
    return (
      <p key="lost" class="notice news">
        <span class="notice-text">
          <b>{restart && restart <= Date.now() ? 'Server restarting' : 'Connection lost'}</b>{' '}
          <small>Reconnecting…</small>
        </span>
      </p>
    );
  }
  const opponent = call && opponentIn(call);
  if (opponent) {
    return (
      <div key="call" class="notice news calling">
        <Link to={`game/${call.game.id}`} class="notice-text">
          <b>Your game is on!</b>{' '}
          <small>
            Play <PlayerName player={opponent} />
          </small>
        </Link>
        <Dismiss onClick={dismiss} />
      </div>
    );
  }
  if (declined.value) {
    return (
      <div key="declined" class="notice news">
        <span class="notice-text">
          <b>Your challenge</b> <small>was declined</small>
        </span>
        <Dismiss onClick={dismissDeclined} />
      </div>
    );
  }
  return restart && restart !== dismissedRestart.value ? (
    <div key="restart" class="notice news">
      <span class="notice-text">
        <b>Server restarts</b>{' '}
        <small>
          <Countdown to={restart} />
        </small>
      </span>
      <Dismiss onClick={dismissRestart} />
    </div>
  ) : null;
}
