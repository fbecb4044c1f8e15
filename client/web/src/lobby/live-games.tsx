import { MarkTile } from '../board/mark';
import { Thumbnail } from '../board/thumbnail';
import { isDuel } from '../games/kinds';
import { SIDES } from '../games/sides';
import { termsOf } from '../games/terms';
import type { Game } from '../generated/protocol';
import { t } from '../language/messages';
import { PlayerName, Rating } from '../profile/player';
import { Link } from '../ui/link';

export function LiveGames({ games }: { games: Game[] }) {
  return (
    <ul class="live" aria-label={t('Live games')}>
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
  );
}
