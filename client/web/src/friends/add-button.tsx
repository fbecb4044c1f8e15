// Asking from a profile, a link or a game's result.

import { TaskButton } from '../forms/attempt';
import { opponentIn } from '../games/players';
import { t } from '../language/messages';
import { requestAsUser } from '../net/session';
import type { Table } from '../play/table';
import { mayBrowse } from '../sign-in/access';
import { Button } from '../ui/button';
import { ButtonLink } from '../ui/link';
import { placeIn, useFriends } from './list';

export const addFriend = (name: string) => requestAsUser('friend.add', { name });

export function AddFriend({ name }: { name: string }) {
  const { list } = useFriends();
  if (!list) return null;
  const place = placeIn(list, name);
  if (place === 'friends' || place === 'sent') {
    return (
      <ButtonLink to="friends" icon="tick">
        {place === 'friends' ? t('Your friend') : t('Request sent')}
      </ButtonLink>
    );
  }
  return (
    <TaskButton icon="person" task={() => addFriend(name)}>
      {place ? t('Accept as a friend') : t('Add friend')}
    </TaskButton>
  );
}

/** The small button among those of an online game's result. */
export default function AddOpponent({ table }: { table: Table }) {
  const { list } = useFriends();
  const game = table.game.value;
  const opponent = game && opponentIn({ game, you: table.you.value });
  if (!list || !opponent || opponent.kind === 'bot' || opponent.deleted || !mayBrowse()) return null;
  const place = placeIn(list, opponent.name);
  if (place === 'friends') return null;
  const label = { sent: t('Friend request sent'), received: t('Accept as a friend'), none: t('Add friend') }[
    place ?? 'none'
  ];
  return (
    <Button
      look="tool befriend"
      title={label}
      icon={place === 'sent' ? 'tick' : 'person'}
      busy={place === 'sent'}
      onClick={() => table.attempt(() => addFriend(opponent.name))}
    >
      {place !== 'sent' && <b aria-hidden="true">+</b>}
      <span class="sr-only" aria-live="polite">
        {label}
      </span>
    </Button>
  );
}
