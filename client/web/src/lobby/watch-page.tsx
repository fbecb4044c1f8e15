import { ToOwnClass } from '../classes/to-own-class';
import type { Game } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { usePolled } from '../net/reply';
import { roles } from '../net/session';
import { Loading, MessagePage, useTitle } from '../ui/page';
import { LiveGames } from './live-games';

export default function WatchPage() {
  if (!roles.value.sheltered) return <PublicGames />;
  return <ToOwnClass title={tIn('verb', 'Watch')}>{t('Your classmates’ games are on your class’s page.')}</ToOwnClass>;
}

function PublicGames() {
  const { reply, refusal } = usePolled('game.live', {});
  if (refusal) return <MessagePage title={t('The games cannot be shown')}>{refusal.message}</MessagePage>;
  if (!reply) return <Loading text={t('Loading the games…')} />;
  if (reply.games.length > 0) return <Live games={reply.games} />;
  return (
    <MessagePage title={t('No public games right now')}>
      {t(
        'Games from Play online, rated games and public tournaments show up here. To watch a game between friends, ask one of them to tap Share.',
      )}
    </MessagePage>
  );
}

function Live({ games }: { games: Game[] }) {
  useTitle(tIn('verb', 'Watch'));
  return (
    <div class="broad stack">
      <div class="card">
        <h1>{tIn('verb', 'Watch')}</h1>
        <p class="quiet">{t('Public games that are on right now, the best players first.')}</p>
      </div>
      <LiveGames games={games} />
    </div>
  );
}
