import type { ComponentChildren } from 'preact';
import { tournamentPath } from '../games/codes';
import { VariantPicture } from '../games/picture';
import { isAtOneDevice } from '../games/players';
import { queuePath } from '../games/start';
import { timeName } from '../games/terms';
import { variantName } from '../games/variants';
import type { ListedTournament, Lobby, OwnGame, Time } from '../generated/protocol';
import { t } from '../language/messages';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { GamePlayers, isYourTurn } from './unfinished';

function Shortcut(props: { to: string; variant: string; news: string; time?: Time; children: ComponentChildren }) {
  return (
    <Link to={props.to} class="row">
      <VariantPicture variant={props.variant} />
      <span class="row-text">
        <b>{props.news}</b> <small>{props.children}</small>{' '}
        <small>
          {props.time && `${timeName(props.time)} · `}
          {variantName(props.variant)}
        </small>
      </span>
      <Icon name="forward" />
    </Link>
  );
}

interface ShortcutsProps {
  games: OwnGame[];
  tournaments: ListedTournament[];
  waiting: Lobby['waiting'];
}

/**
 * The most pressing game or tournament and the first waiting player, for screens on which their lists lie out of sight.
 */
export function Shortcuts({ games, tournaments: [entered], waiting: [place] }: ShortcutsProps) {
  const own = games.find(isYourTurn) ?? games.find(({ game, host }) => !host && (!entered || game.tournament));
  if (!own && !entered && !place) return null;
  return (
    <div class="shortcuts">
      {own && (
        <Shortcut
          to={`game/${own.game.id}`}
          variant={own.game.variant}
          news={isYourTurn(own) ? t('Your move') : t('Carry on')}
        >
          {isAtOneDevice(own.game) ? t('Two players here') : <GamePlayers {...own} />}
        </Shortcut>
      )}
      {!own && entered && (
        <Shortcut
          to={tournamentPath(entered)}
          variant={entered.variant}
          news={entered.entry || entered.yours ? t('Your tournament') : t('Class tournament')}
        >
          <bdi>{entered.name}</bdi>
        </Shortcut>
      )}
      {place && (
        <Shortcut
          to={queuePath(place.variant, place.time)}
          variant={place.variant}
          time={place.time}
          news={t('Wants to play')}
        >
          <bdi>{place.user.name}</bdi>
        </Shortcut>
      )}
    </div>
  );
}
