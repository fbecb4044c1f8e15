import { useLayoutEffect, useState } from 'preact/hooks';
import { queuePath } from '../games/start';
import type { Lobby, User } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { connection, listen, tell } from '../net/connection';
import { follow, stopAll } from '../net/follow';
import { user } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { PlayerName } from '../profile/player';
import { mayBrowse } from '../sign-in/access';
import { Link } from '../ui/link';
import { Section } from '../ui/page';
import { Row } from './row';

const NAMES_SHOWN = 8;

/** Stands on whatever cannot be used while the connection is lost. */
export const NEEDS_SERVER = t('Needs the server');

export function useLobby(): Lobby | null {
  const [lobby, setLobby] = useState<Lobby | null>(null);
  const open = mayBrowse();
  useLayoutEffect(() => {
    if (!open) return;
    return stopAll(
      follow('lobby.watch', {}, (reply) => setLobby(reply.lobby)),
      listen((event) => event.type === 'lobby.changed' && setLobby(event.lobby)),
      () => tell('lobby.unwatch', {}),
    );
  }, [open]);
  return open && connection.value !== 'lost' ? lobby : null;
}

const isOther = ({ name }: User) => name !== user.value?.name;

/** A tap must lead to a game: bots meet only those who ask for them, and a guest cannot play rated. */
export const joinable = (lobby: Lobby | null): Lobby['waiting'] =>
  (lobby?.waiting ?? []).filter(
    (place) => isOther(place.user) && place.user.kind !== 'bot' && (!place.rated || user.value?.kind === 'person'),
  );

function NoLobby() {
  if (connection.value === 'lost') return <>{t('Needs the server.')}</>;
  if (mayBrowse() || user.value === undefined) return <>{t('Looking around…')}</>;
  return (
    <>
      {rich('This server is private. <a>Sign in</a> to see who is here.', {
        a: (words) => <Link to={signInPath()}>{words}</Link>,
      })}
    </>
  );
}

/** Who else is here, and who can be joined with one tap. `whenEmpty` says what to do when nobody waits. */
export function Online({ lobby, whenEmpty }: { lobby: Lobby | null; whenEmpty: string }) {
  const waiting = joinable(lobby);
  const others = lobby?.players.filter(isOther).slice(0, NAMES_SHOWN) ?? [];
  const counts = lobby && t('{online} online · {playing} playing', { online: lobby.online, playing: lobby.playing });

  return (
    <Section title={t('Who is here')} aside={counts && <small>{counts}</small>}>
      {waiting.length > 0 ? (
        <ul class="rows" aria-label={t('Waiting for a game')}>
          {waiting.map((place) => (
            <Row key={place.user.name} to={queuePath(place.variant, place.time)} terms={place} verb={t('Join')} urgent>
              <bdi>{place.user.name}</bdi>
            </Row>
          ))}
        </ul>
      ) : (
        <p class="quiet">{lobby ? whenEmpty : <NoLobby />}</p>
      )}
      <Link to="days">{t('Games by days and open offers')}</Link>
      {others.length > 0 && (
        <ul class="names" aria-label={t('Online now')}>
          {others.map((player) => (
            <li key={player.name}>
              <i class="presence" />
              <PlayerName player={player} />
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
