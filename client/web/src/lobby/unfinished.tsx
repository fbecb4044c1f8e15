import { useLayoutEffect, useState } from 'preact/hooks';
import { tournamentPath } from '../games/codes';
import { puzzleName } from '../games/kinds';
import { isAtOneDevice, opponentIn } from '../games/players';
import type { Challenge, ListedTournament, OwnGame } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { listen } from '../net/connection';
import { follow, stopAll } from '../net/follow';
import { deviceChanges, hasDeviceGames } from '../net/routing';
import { user } from '../net/session';
import { afterEvent, isAbout } from '../play/events';
import { PlayerName } from '../profile/player';
import { Section } from '../ui/page';
import { Row } from './row';

/** The signed-in user's running games, open invitations and unfinished tournaments. */
export function useUnfinished() {
  // A visitor can have games only on the device.
  const name = user.value?.name ?? hasDeviceGames.value;
  const [games, setGames] = useState<OwnGame[]>([]);
  const [invitations, setInvitations] = useState<Challenge[]>([]);
  const [tournaments, setTournaments] = useState<ListedTournament[]>([]);
  useLayoutEffect(() => {
    if (!name) return undefined;
    return stopAll(
      follow('game.list', {}, (reply) => setGames(reply.games)),
      follow('challenge.list', {}, (reply) => setInvitations(reply.challenges)),
      follow('tournament.mine', {}, (reply) => setTournaments(reply.tournaments)),
      listen((event) => {
        if (event.type === 'game.started' && event.game.from_device) {
          // It may be in the list already, as a game on this device.
          deviceChanges.value += 1;
        } else if (event.type === 'game.started') {
          setGames((known) => [event, ...known.filter(({ game }) => game.id !== event.game.id)]);
          setInvitations((open) => open.filter(({ code }) => code !== event.code));
        } else if (event.type === 'challenge.ended') {
          setInvitations((open) => open.filter(({ code }) => code !== event.code));
        } else if (event.type === 'tournament.state' && event.state === 'over') {
          setTournaments((open) => open.filter(({ code }) => code !== event.code));
        } else if ('game_id' in event) {
          const advance = (own: OwnGame) =>
            isAbout(event, own.game.id) ? { ...own, game: afterEvent(own.game, event) } : own;
          setGames((known) => known.map(advance).filter(({ game }) => !game.result));
        }
      }),
      () => setGames([]),
      () => setInvitations([]),
      () => setTournaments([]),
    );
  }, [name]);
  return { games, invitations, tournaments };
}

export const isYourTurn = ({ game, you }: OwnGame): boolean =>
  game.online && you.some((side) => side === game.position.turn);

/** The opponent, both players at one device, or which puzzle it is. */
export function GamePlayers({ game, you }: OwnGame) {
  const { players, puzzle } = game;
  const opponent = opponentIn({ game, you });
  if (puzzle) return <>{puzzleName(puzzle)}</>;
  if (opponent && !isAtOneDevice(game)) return <PlayerName player={opponent} />;
  return <>{rich('{first} and {second}', { first: players.x.name, second: players.o?.name ?? '' })}</>;
}

function GameRow({ game, you, name, host }: OwnGame) {
  const yourTurn = isYourTurn({ game, you });
  return (
    <Row
      to={`game/${game.id}`}
      terms={game}
      verb={yourTurn ? t('Your turn') : host ? tIn('verb', 'Watch') : t('Resume')}
      urgent={yourTurn}
    >
      {name ? <bdi>{name}</bdi> : <GamePlayers game={game} you={you} />}
    </Row>
  );
}

export function Unfinished({ games, invitations, tournaments }: ReturnType<typeof useUnfinished>) {
  if (games.length + invitations.length + tournaments.length === 0) return null;
  return (
    <Section title={t('Your games')}>
      <ul class="rows">
        {games.map((own) => (
          <GameRow key={own.game.id} {...own} />
        ))}
        {tournaments.map((entered) => (
          <Row
            key={entered.code}
            to={tournamentPath(entered)}
            terms={entered}
            verb={tIn('verb', 'Open')}
            urgent={false}
          >
            {rich('Tournament: {name}', { name: entered.name })}
          </Row>
        ))}
        {invitations.map((invitation) => (
          <Row
            key={invitation.code}
            to={`join/${invitation.code}`}
            terms={invitation}
            verb={tIn('verb', 'Open')}
            urgent={false}
          >
            {invitation.to
              ? rich('Challenge to {name}', { name: <PlayerName player={invitation.to} /> })
              : invitation.listed
                ? t('Your open offer')
                : t('Invitation {code}', { code: invitation.code })}
          </Row>
        ))}
      </ul>
    </Section>
  );
}
