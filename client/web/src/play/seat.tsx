import { Mark } from '../board/mark';
import { letter } from '../games/sides';
import type { Game, Side } from '../generated/protocol';
import { hasProfile, PlayerLink } from '../profile/player-link';
import { Rating, RatingChange } from '../profile/rating';
import { Icon } from '../ui/icon';
import { SeatClock } from './clock';
import type { Table } from './table';

/** One player beside the board: their mark, name, presence, rating, score in the series and clock. */
export function Seat({ table, game, side, place }: { table: Table; game: Game; side: Side; place: 'near' | 'far' }) {
  const player = game.players[side];
  const yours = game.online && table.you.value.includes(side);
  const away = game.online && !yours && !player.present;
  const wins = game.series[side];
  const rating = game.ratings?.[side];
  const presence = away ? 'Away' : 'Online';

  return (
    <section
      class={`seat seat-${place}`}
      aria-label={`Player ${letter(side)}`}
      data-side={side}
      data-turn={game.position.turn === side}
    >
      <span class="tile">
        <Mark side={side} />
      </span>
      <span class="seat-who">
        {game.result && hasProfile(player) ? <PlayerLink name={player.name} /> : <bdi>{player.name}</bdi>}
        <small>
          {game.online && !yours && <i class="presence" data-away={away} />}
          {yours ? `You are ${letter(side)}` : game.online ? presence : `Plays ${letter(side)}`}
          {player.kind === 'bot' && ' · Bot'}
        </small>
      </span>
      {rating && (
        <span class="seat-rating">
          <span class="unseen">Rating </span>
          <Rating {...rating} /> <RatingChange change={rating.change} />
        </span>
      )}
      <span class="score" title="Games won in this series">
        <Icon name="star" />
        {wins}
        <span class="unseen"> won in this series</span>
      </span>
      {game.clock && game.time && <SeatClock table={table} side={side} clock={game.clock} time={game.time} />}
    </section>
  );
}
