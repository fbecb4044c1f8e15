// What the player is told or asked about games that cannot simply join their account.

import { signal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { askFirst } from '../../forms/question';
import { puzzleName } from '../../games/kinds';
import { variantName } from '../../games/variants';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { deviceChanges } from '../../net/routing';
import { server } from '../../net/server';
import { newGuestKey } from '../../net/session';
import { calledBy } from '../../profile/player';
import { Button } from '../../ui/button';
import { dayAndTime } from '../../ui/format';
import { Link } from '../../ui/link';
import { hideGamesOf, isStranded } from '../owners';
import { type DeviceGame, isAborted } from '../records';
import { deviceGames, noteChanges } from '../store';
import { playerAt } from '../views';
import { claimGames, disownGames, unclaimedGames, unclaimedGamesOf } from './claims';
import { deleteGame, noteRefusal } from './sync';

const GAMES_LISTED = 3;

/** Each is an account and the owner of some games, about which it is asked no more until the page is loaded again. */
const putOff = signal<string[]>([]);

const isPutOff = (account: string, { owner }: DeviceGame) => putOff.value.includes(`${account} ${owner}`);

function askLater(account: string, { owner }: DeviceGame): void {
  putOff.value = [...putOff.value, `${account} ${owner}`];
}

function GameLine({ game: { facts, seats, name } }: { game: DeviceGame }) {
  const game = facts.puzzle ? puzzleName(facts.puzzle) : variantName(facts.variant);
  return (
    <>
      {name && (
        <>
          <bdi>{name}</bdi>
          {' · '}
        </>
      )}
      {seats.x && seats.o
        ? rich('{game}: {x} vs {o}', { game, x: calledBy(playerAt(seats.x)), o: calledBy(playerAt(seats.o)) })
        : game}{' '}
      <small>{dayAndTime(facts.moved_at)}</small>
    </>
  );
}

function GameList({ games }: { games: DeviceGame[] }) {
  const latest = games.slice(-GAMES_LISTED).reverse();
  return (
    <ul class="game-lines">
      {latest.map((game) => (
        <li key={game.id}>
          <GameLine game={game} />
        </li>
      ))}
      {games.length > latest.length && (
        <li>
          {t('and {count, plural, one {# earlier game} other {# earlier games}}', {
            count: games.length - latest.length,
          })}
        </li>
      )}
    </ul>
  );
}

function keptFor({ device }: DeviceGame, count: number): ComponentChildren {
  const name = device.playedBy?.name;
  return name
    ? rich('{name}, this device has kept {count, plural, one {# game} other {# games}} for you.', { name, count })
    : t('This device has kept {count, plural, one {# game} other {# games}} for you.', { count });
}

/** A visitor's games have no name with them. */
function wasThatYou({ owner, device }: DeviceGame, count: number): ComponentChildren {
  if (!owner)
    return t(
      'Someone played {count, plural, one {# game} other {# games}} on this device without signing in. Was that you?',
      { count },
    );
  const name = device.playedBy?.name;
  return name
    ? rich(
        '{name} played {count, plural, one {# game} other {# games}} on this device with another account. Was that you?',
        { name, count },
      )
    : t(
        'Someone played {count, plural, one {# game} other {# games}} on this device with another account. Was that you?',
        { count },
      );
}

/** For whoever has lost their sign-in, until they have an account to be asked about. */
function StrandedGames() {
  const stranded = deviceChanges.value >= 0 ? deviceGames().filter((game) => isStranded(game) && !isAborted(game)) : [];
  const last = stranded.filter((game) => !isPutOff('', game)).at(-1);
  if (!last) return null;
  const { length: count } = stranded.filter(({ owner }) => owner === last.owner);
  const isSameDatabase = last.device.playedBy?.database === server.value.database;
  const hide = () => {
    hideGamesOf(last.owner);
    noteChanges();
  };
  return (
    <div class="aside stack centred banner device-question" role="status">
      <p>{keptFor(last, count)}</p>
      <p class="quiet">
        {isSameDatabase
          ? t(
              '{count, plural, one {Sign in again to send it. A new account can take it too.} other {Sign in again to send them. A new account can take them too.}}',
              { count },
            )
          : t(
              '{count, plural, one {It will send it if your old account comes back. A new account can take it too.} other {It will send them if your old account comes back. A new account can take them too.}}',
              { count },
            )}
      </p>
      <div class="actions light-buttons">
        <Button onClick={hide}>{t('{count, plural, one {Hide it} other {Hide them}}', { count })}</Button>
        <Button onClick={() => askLater('', last)}>{t('OK')}</Button>
      </div>
    </div>
  );
}

/** Someone who has signed in under another name learns only whose games they are, and how many. */
function WhoseGames({ account }: { account: string }) {
  const isDue = (game: DeviceGame) => (game.owner ? !isPutOff(account, game) : account !== newGuestKey);
  const last = unclaimedGames().filter(isDue).at(-1);
  if (!last) return null;
  const games = unclaimedGamesOf(last.owner);
  return (
    <div class="aside stack centred banner device-question" role="status">
      <p>{wasThatYou(last, games.length)}</p>
      {(!last.owner || isStranded(last)) && <GameList games={games} />}
      <div class="actions light-buttons">
        <Button onClick={() => disownGames(last.owner, account)}>{t('Not me')}</Button>
        {last.owner && <Button onClick={() => askLater(account, last)}>{t('Later')}</Button>}
        <Button look="primary" onClick={() => claimGames(last.owner, account)}>
          {t('Yes, me')}
        </Button>
      </div>
    </div>
  );
}

function RefusedGame({ account }: { account: string }) {
  const game = deviceGames().find(({ owner, device }) => owner === account && device.refusal);
  if (!game) return null;
  const { id, device } = game;
  async function remove(): Promise<void> {
    const text = t('It will be gone for good, and counts for nobody.');
    if (await askFirst({ title: t('Delete this game?'), text, yes: t('Delete'), no: t('Keep it') })) deleteGame(id);
  }
  return (
    <div key={id} class="aside warning stack centred banner device-question" role="status">
      <p>{t('The server would not take this game, so it stays on this device.')}</p>
      <p class="game-lines">
        <Link to={`game/${id}`}>
          <GameLine game={game} />
        </Link>
      </p>
      <details>
        <summary>{t('What the server said')}</summary>
        <bdi>{device.refusal}</bdi>
      </details>
      <div class="actions">
        <Button onClick={() => noteRefusal(id)}>{t('Send again')}</Button>
        <Button look="danger" onClick={remove}>
          {t('Delete it')}
        </Button>
      </div>
    </div>
  );
}

/** `account` is the user's key, and empty for a visitor. */
export default function Questions({ account }: { account: string }) {
  if (!account) return <StrandedGames />;
  return (
    <>
      <WhoseGames account={account} />
      <RefusedGame account={account} />
    </>
  );
}
