// Challenges wait in the top bar, where they can never cover a game, until the player opens them.

import { effect, signal } from '@preact/signals';
import { t, tIn } from '../language/messages';
import { PlayerName } from '../profile/player';
import { Icon } from '../ui/icon';
import { lazyDialog } from '../ui/lazy';
import { received, rereadChallenges } from './received';

const ChallengesDialog = lazyDialog(() => import('./inbox-dialog'));

const opened = signal(false);

function open(): void {
  opened.value = true;
  rereadChallenges();
}

function close(): void {
  opened.value = false;
}

effect(() => {
  if (received.value.length === 0) close();
});

export function InboxNotice() {
  const [first, ...rest] = received.value;
  if (!first) return null;
  return (
    <button type="button" class="notice challenged" aria-haspopup="dialog" onClick={open}>
      <Icon name="swords" />
      <span class="notice-text">
        <b>
          {rest.length > 0
            ? t('{count, plural, one {# challenge} other {# challenges}}', { count: rest.length + 1 })
            : tIn('noun: someone wants to play', 'Challenge!')}
        </b>{' '}
        <small>
          <PlayerName player={first.creator} />
        </small>
      </span>
    </button>
  );
}

export const InboxDialog = () => (opened.value ? <ChallengesDialog onClose={close} /> : null);
