import { MarkTile } from '../board/mark';
import { Thumbnail } from '../board/thumbnail';
import { isDuel } from '../games/kinds';
import { SIDES } from '../games/sides';
import { termsOf } from '../games/terms';
import type { Game } from '../generated/protocol';
import { usePolled } from '../net/reply';
import { PlayerName, Rating } from '../profile/player';
import { Link } from '../ui/link';
import { Loading, MessagePage, useTitle } from '../ui/page';

export default function WatchPage() {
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
      <ul class="live" aria-label="Live games">
        {games.map((game) => (
          <li key={game.id}>
            <Link to={`game/${game.id}`} class="card">
              <Thumbnail game={game} />
              <span class="row-text">
                {!isDuel(game) && <PlayerName player={game.players.x} />}
                {isDuel(game) &&
                  SIDES.map((side) => (
                    <span key={side} class="named live-player">
                      <MarkTile side={side} labelled />
                      <PlayerName player={game.players[side]} />{' '}
                      <small>{game.ratings && <Rating {...game.ratings[side]} />}</small>
                    </span>
                  ))}
                <small>{termsOf(game)}</small>
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </div>
  );
}
