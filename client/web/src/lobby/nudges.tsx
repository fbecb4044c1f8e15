import type { ComponentChildren } from 'preact';
import { VariantPicture } from '../games/picture';
import { isAtOneDevice } from '../games/players';
import { queuePath } from '../games/start';
import { variantName } from '../games/variants';
import type { Lobby, OwnGame } from '../generated/protocol';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { Company, isYourTurn } from './unfinished';

function Nudge(props: { to: string; variant: string; news: string; children: ComponentChildren }) {
  return (
    <Link to={props.to} class="row">
      <VariantPicture variant={props.variant} />
      <span class="row-text">
        <b>{props.news}</b> <small>{props.children}</small> <small>{variantName(props.variant)}</small>
      </span>
      <Icon name="forward" />
    </Link>
  );
}

/** The most pressing game and the first waiting player, for screens on which their lists lie out of sight. */
export function Nudges({ games, waiting: [place] }: { games: OwnGame[]; waiting: Lobby['waiting'] }) {
  const own = games.find(isYourTurn) ?? games[0];
  if (!own && !place) return null;
  return (
    <div class="nudges">
      {own && (
        <Nudge to={`game/${own.game.id}`} variant={own.game.variant} news={isYourTurn(own) ? 'Your move' : 'Carry on'}>
          {isAtOneDevice(own.game) ? 'Two players here' : <Company {...own} />}
        </Nudge>
      )}
      {place && (
        <Nudge to={queuePath(place.variant, place.time)} variant={place.variant} news="Wants to play">
          <bdi>{place.user.name}</bdi>
        </Nudge>
      )}
    </div>
  );
}
