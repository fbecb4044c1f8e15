import { MarkTile } from '../board/mark';
import type { Duel } from '../games/kinds';
import { isAtOneDevice } from '../games/players';
import { letter } from '../games/sides';
import type { Side } from '../generated/protocol';
import { t } from '../language/messages';
import { calledBy, hasProfile, KindLabel, PlayerLink, Rating, RatingChange } from '../profile/player';
import { Icon } from '../ui/icon';
import { lazyPart } from '../ui/lazy';
import { SeatClock } from './clock';
import { EmoteButton, useEmote } from './emotes';
import type { Table } from './table';

const Portrait = lazyPart(() => import('../computer/portrait'), undefined, <span class="portrait" />);

const PRESENCES = { online: t('Online'), 'not-looking': t('Not looking'), away: t('Away') };

/** One player beside the board: their mark, name, presence, rating, score in the series and clock. */
export function Seat({ table, game, side, place }: { table: Table; game: Duel; side: Side; place: 'near' | 'far' }) {
  const player = game.players[side];
  const yours = !isAtOneDevice(game) && table.you.value.includes(side);
  const wins = game.series[side];
  const rating = game.ratings?.[side];
  const thinking = player.kind === 'computer' && game.position.turn === side;
  const presence = player.looking ? 'online' : player.present ? 'not-looking' : 'away';
  const mark = letter(side);
  const doing = thinking ? t('Thinking') : t('Plays {mark}', { mark });
  const said = useEmote(game.id, side, yours);

  return (
    <section
      class={`seat seat-${place}`}
      aria-label={t('Player {mark}', { mark })}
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
          {yours ? t('You are {mark}', { mark }) : game.online ? PRESENCES[presence] : doing}
          {thinking && <i class="thinking" />}
        </small>
        <span class="emote" aria-live="polite">
          {said && (
            <b key={said}>
              <span class="sr-only">{t('{mark} says:', { mark })} </span>
              {said}
            </b>
          )}
        </span>
      </span>
      {rating && (
        <span class="seat-rating">
          <span class="sr-only">{t('Rating')} </span>
          <Rating {...rating} /> <RatingChange change={rating.change} />
        </span>
      )}
      {!game.tournament && (
        <span class="score" title={t('Games won in this series')}>
          <Icon name="star" filled />
          <span aria-hidden="true">{wins}</span>
          <span class="sr-only">{t('{games, plural, other {# won in this series}}', { games: wins })}</span>
        </span>
      )}
      {game.clock && game.time && <SeatClock table={table} side={side} clock={game.clock} time={game.time} />}
    </section>
  );
}
