// News that may come on any page.

import { effect, signal } from '@preact/signals';
import { address } from '../address';
import { declined } from '../challenges/received';
import { other } from '../games/sides';
import type { OwnGame } from '../generated/protocol';
import { link, listen } from '../net/connection';
import { gamesAtSignIn } from '../net/session';
import { PlayerName } from '../profile/player-name';
import { sound } from '../sounds';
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

gamesAtSignIn.subscribe((games) => {
  calling.value = games.find(({ game }) => game.online && game.time) ?? null;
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

export function Banners() {
  const call = calling.value;
  return (
    <div class="banners" role="status">
      {link.value === 'lost' && <p class="banner">Connection lost. Reconnecting…</p>}
      {declined.value && (
        <p class="banner">
          Your challenge was declined.
          <button type="button" class="button" aria-label="Dismiss" onClick={dismissDeclined}>
            <Icon name="close" />
          </button>
        </p>
      )}
      {call && (
        <p class="banner">
          <span>
            Your game with <PlayerName player={call.game.players[other(call.you[0] ?? 'x')]} /> is on.
          </span>
          <Link to={`game/${call.game.id}`} class="button primary">
            Play
          </Link>
          <button type="button" class="button" aria-label="Dismiss" onClick={dismiss}>
            <Icon name="close" />
          </button>
        </p>
      )}
    </div>
  );
}
