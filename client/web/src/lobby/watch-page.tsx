import { ToOwnClass } from '../classes/to-own-class';
import type { Game } from '../generated/protocol';
import { usePolled } from '../net/reply';
import { roles } from '../net/session';
import { Loading, MessagePage, useTitle } from '../ui/page';
import { LiveGames } from './live-games';

export default function WatchPage() {
  if (!roles.value.sheltered) return <PublicGames />;
  return <ToOwnClass title="Watch">Your classmates’ games are on your class’s page.</ToOwnClass>;
}

function PublicGames() {
  const { reply, refusal } = usePolled('game.live', {});
  if (refusal) return <MessagePage title="The games cannot be shown">{refusal.message}</MessagePage>;
  if (!reply) return <Loading what="the games" />;
  if (reply.games.length > 0) return <Live games={reply.games} />;
  return (
    <MessagePage title="No public games right now">
      Games from Play online, rated games and public tournaments show up here. To watch a game between friends, ask one
      of them to tap Share.
    </MessagePage>
  );
}

function Live({ games }: { games: Game[] }) {
  useTitle('Watch');
  return (
    <div class="broad stack">
      <div class="card">
        <h1>Watch</h1>
        <p class="quiet">Public games that are on right now, the best players first.</p>
      </div>
      <LiveGames games={games} />
    </div>
  );
}
