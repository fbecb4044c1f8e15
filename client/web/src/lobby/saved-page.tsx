import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { OwnGame } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { listen } from '../net/connection';
import { useReply } from '../net/reply';
import { hasDeviceGames } from '../net/routing';
import { takesSignUps } from '../net/server';
import { user } from '../net/session';
import { Link } from '../ui/link';
import { Loading, MessagePage, useTitle } from '../ui/page';
import { COLUMNS, SavedRow } from './saved-row';

const CHANGES = ['game.started', 'game.moved', 'game.over'];

function NoGames() {
  return (
    <MessagePage title={t('No saved games')}>{t('Tap Save during a game, and it waits for you here.')}</MessagePage>
  );
}

export default function SavedPage() {
  if (user.value === undefined) return <Loading text={t('Loading your games…')} />;
  return user.value || hasDeviceGames.value ? <Games /> : <NoGames />;
}

function Games() {
  const { reply, refusal, reread } = useReply('game.list', {});
  useLayoutEffect(() => listen(({ type }) => CHANGES.includes(type) && reread()), []);
  if (refusal) return <MessagePage title={t('Your games cannot be shown')}>{refusal.message}</MessagePage>;
  if (!reply) return <Loading text={t('Loading your games…')} />;
  return reply.games.length > 0 ? <Listing games={reply.games} onRename={reread} /> : <NoGames />;
}

function Listing({ games, onRename }: { games: OwnGame[]; onRename(): void }) {
  useTitle(t('Saved games'));
  const a = (words: ComponentChildren) => <Link to="account">{words}</Link>;
  const latestFirst = [...games].sort(
    (one, another) => Date.parse(another.game.moved_at) - Date.parse(one.game.moved_at),
  );
  return (
    <div class="broad card stack">
      <h1 id="saved">{t('Saved games')}</h1>
      {user.value?.kind === 'guest' && (
        <p class="quiet">
          {takesSignUps()
            ? rich('To take them up on another device, <a>sign up or get a link</a>.', { a })
            : rich('To take them up on another device, <a>get a link</a>.', { a })}
        </p>
      )}
      <table class="saved" aria-labelledby="saved">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
            <th scope="col">
              <span class="sr-only">{t('Actions')}</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {latestFirst.map((own) => (
            <SavedRow key={own.game.id} own={own} onRename={onRename} />
          ))}
        </tbody>
      </table>
    </div>
  );
}
