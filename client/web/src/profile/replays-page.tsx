import { withQuery } from '../browser/address';
import { t } from '../language/messages';
import { hasDeviceGames } from '../net/routing';
import { user } from '../net/session';
import { Loading, MessagePage, type PageProps, useTitle } from '../ui/page';
import { PastGames } from './past-games';

export default function ReplaysPage({ query }: PageProps) {
  if (user.value === undefined) return <Loading text={t('Loading your games…')} />;
  if (!user.value && !hasDeviceGames.value)
    return <MessagePage title={t('No replays yet')}>{t('Finish a game, and watch it again here.')}</MessagePage>;
  return (
    <Replays name={user.value?.name} cursor={query.get('cursor') || null} puzzles={query.get('puzzles') || null} />
  );
}

function Replays({ name, cursor, puzzles }: { name?: string; cursor: string | null; puzzles: string | null }) {
  useTitle(t('Replays'));
  return (
    <div class="column stack">
      <div class="card">
        <h1>{t('Replays')}</h1>
        <p class="quiet">
          {SINGLE_FILE
            ? t('Tap Review to watch a game again and see better moves.')
            : t('Tap Review to watch a game again, see better moves, or save it as a GIF.')}
        </p>
      </div>
      <PastGames
        practice
        name={name}
        cursor={cursor}
        pathOf={(page) => withQuery('replays', { cursor: page, puzzles })}
      />
      <PastGames
        puzzles
        name={name}
        cursor={puzzles}
        pathOf={(page) => withQuery('replays', { cursor, puzzles: page })}
      />
    </div>
  );
}
