import { Mark } from '../board/mark';
import { Thumbnail } from '../board/thumbnail';
import { isDuel } from '../games/kinds';
import { letter, SIDES } from '../games/sides';
import { termsOf } from '../games/terms';
import type { Game } from '../generated/protocol';
import { usePolled } from '../net/polled';
import { PlayerName } from '../profile/player';
import { Rating } from '../profile/rating';
import { Link } from '../ui/link';
import { DeadEnd, Loading, useTitle } from '../ui/page';

export function WatchPage() {
  const { reply, refusal } = usePolled('game.live', {});
  if (refusal) return <DeadEnd title="The games cannot be shown">{refusal.message}</DeadEnd>;
  if (!reply) return <Loading what="the games" />;
  if (reply.games.length > 0) return <Live games={reply.games} />;
  return (
    <DeadEnd title="No public games right now">
      Games from Play online, rated games and public tournaments show up here. To watch a game between friends, ask one
      of them to tap Share.
    </DeadEnd>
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
                    <span key={side} class="live-player">
                      <span class="tile">
                        <Mark side={side} />
                      </span>
                      <span class="unseen">{letter(side)}: </span>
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
