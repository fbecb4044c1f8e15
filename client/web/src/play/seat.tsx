import { MarkTile } from '../board/mark';
import type { Duel } from '../games/kinds';
import { isAtOneDevice } from '../games/players';
import { letter } from '../games/sides';
import type { Side } from '../generated/protocol';
import { calledBy, hasProfile, KindLabel, PlayerLink, Rating, RatingChange } from '../profile/player';
import { Icon } from '../ui/icon';
import { lazyPart } from '../ui/lazy';
import { SeatClock } from './clock';
import { EmoteButton, useEmote } from './emotes';
import type { Table } from './table';

const Portrait = lazyPart(() => import('../computer/portrait'), undefined, <span class="portrait" />);

/** One player beside the board: their mark, name, presence, rating, score in the series and clock. */
export function Seat({ table, game, side, place }: { table: Table; game: Duel; side: Side; place: 'near' | 'far' }) {
  const player = game.players[side];
  const yours = !isAtOneDevice(game) && table.you.value.includes(side);
  const wins = game.series[side];
  const rating = game.ratings?.[side];
  const thinking = player.kind === 'computer' && game.position.turn === side;
  const presence = player.looking ? 'Online' : player.present ? 'Not looking' : 'Away';
  const doing = thinking ? 'Thinking' : `Plays ${letter(side)}`;
  const said = useEmote(game.id, side, yours);

  return (
    <section
      class={`seat seat-${place}`}
      aria-label={`Player ${letter(side)}`}
      data-side={side}
      data-turn={game.position.turn === side}
    >
      <MarkTile side={side} />
      {game.online && yours && <EmoteButton gameId={game.id} />}
      {player.level && <Portrait level={player.level} />}
      <span class="seat-who">
        {game.result && hasProfile(player) && !player.nickname ? (
          <PlayerLink name={player.name} />
        ) : (
          <bdi>{calledBy(player)}</bdi>
        )}
        <small>
          <KindLabel player={player} />
          {game.online && !yours && <i class="presence" data-presence={presence} />}
          {yours ? `You are ${letter(side)}` : game.online ? presence : doing}
          {thinking && <i class="thinking" />}
        </small>
        <span class="emote" aria-live="polite">
          {said && (
            <b key={said}>
              <span class="sr-only">{letter(side)} says: </span>
              {said}
            </b>
          )}
        </span>
      </span>
      {rating && (
        <span class="seat-rating">
          <span class="sr-only">Rating </span>
          <Rating {...rating} /> <RatingChange change={rating.change} />
        </span>
      )}
      {!game.tournament && (
        <span class="score" title="Games won in this series">
          <Icon name="star" filled />
          {wins}
          <span class="sr-only"> won in this series</span>
        </span>
      )}
      {game.clock && game.time && <SeatClock table={table} side={side} clock={game.clock} time={game.time} />}
    </section>
  );
}
