// Choosing the two players at this device: a typed name, or an account.

import { useState } from 'preact/hooks';
import { Field } from '../forms/form';
import { comparable } from '../games/players';
import { letter, other, SIDES } from '../games/sides';
import { DEFAULT_NAMES, namesHere, playHere } from '../games/start';
import type { Side, Time } from '../generated/protocol';
import { t } from '../language/messages';
import { Refusal, refusalOf } from '../net/refusal';
import { requestSeparately } from '../net/separate-request';
import { user } from '../net/session';
import { Button } from '../ui/button';
import { UnsavedCodeNotices } from './recovery-code';
import { currentName, forgetPlayer, isRemembered, rememberedPlayers } from './remembered-players';
import { seatPlayer } from './seated-players';
import { SeatSignIn } from './sign-in';

/** Without a token, it is the page's own user. */
interface SeatAccount {
  name: string;
  token?: string;
}

/** The seats' `fields` go in a form, and their `dialog`, which has a form of its own, outside it. */
export function useSeats() {
  const [names, setNames] = useState(namesHere);
  const [accounts, setAccounts] = useState<Partial<Record<Side, SeatAccount>>>({});
  const [signingIn, setSigningIn] = useState<Side | null>(null);
  const me = user.value?.kind === 'person' ? [{ name: user.value.name }] : [];
  const known: SeatAccount[] = [...me, ...rememberedPlayers.value.filter(({ name }) => name !== me[0]?.name)];

  function seat(side: Side, account: SeatAccount | undefined): void {
    setAccounts((before) => {
      const opposite = before[other(side)];
      return { [side]: account, [other(side)]: opposite?.name === account?.name ? undefined : opposite };
    });
  }

  /** A token that no longer works is told of when the game is started. */
  async function seatKnown(side: Side, account: SeatAccount): Promise<void> {
    seat(side, account);
    const { token } = account;
    const name = token && (await currentName(token).catch(() => null));
    if (name) setAccounts((now) => (now[side]?.token === token ? { ...now, [side]: { name, token } } : now));
  }

  /** The server does not say whose token is dead, so each is tried. */
  async function unseatSignedOut(): Promise<void> {
    for (const side of SIDES) {
      const { name = '', token } = accounts[side] ?? {};
      if (!token) continue;
      const refusal = await requestSeparately('ping', {}, token).then(() => null, refusalOf);
      if (refusal?.code !== 'bad_credentials') continue;
      forgetPlayer({ name, token });
      seat(side, undefined);
      throw new Refusal('bad_credentials', `${t('{name} cannot play.', { name })} ${refusal.message}`, 0, side);
    }
  }

  async function start(variant: string, time: Time | null): Promise<void> {
    const [x, o] = SIDES.map((side) => comparable(accounts[side]?.name ?? (names[side].trim() || DEFAULT_NAMES[side])));
    if (x === o) {
      const typed = accounts.o || !names.o.trim() ? 'x' : 'o';
      throw new Refusal(
        'bad_name',
        t('Both players have this name. Change one, so that you can tell who won.'),
        0,
        typed,
      );
    }
    const seatOf = (side: Side) =>
      accounts[side] && { token: accounts[side].token, once: !isRemembered(accounts[side].token) };
    for (const { name, token } of Object.values(accounts).filter(Boolean)) if (token) seatPlayer({ name, token });
    try {
      await playHere(variant, time, names, { x: seatOf('x'), o: seatOf('o') });
    } catch (caught) {
      if (refusalOf(caught).code === 'bad_credentials') await unseatSignedOut();
      throw caught;
    }
  }

  function field(side: Side) {
    const account = accounts[side];
    const mark = letter(side);
    const offered = account && !known.some(({ name }) => name === account.name) ? [...known, account] : known;
    return (
      <div key={side} class="rows">
        <Field
          name={side}
          label={t('Who plays {mark}?', { mark })}
          placeholder={DEFAULT_NAMES[side]}
          value={account?.name ?? names[side]}
          onInput={({ currentTarget: { value } }) => {
            setNames({ ...names, [side]: value });
            seat(side, undefined);
          }}
          autocapitalize="words"
          required={false}
        />
        {!SINGLE_FILE && (
          <div class="field-row">
            {offered.map((each) => {
              const seated = each.name === account?.name;
              return (
                <Button
                  key={each.name}
                  look={seated ? 'primary' : ''}
                  aria-label={t('{name} plays {mark}', { name: each.name, mark })}
                  aria-pressed={seated}
                  onClick={() => (seated ? seat(side, undefined) : seatKnown(side, each))}
                  icon={seated ? 'tick' : 'person'}
                >
                  <bdi>{each.name}</bdi>
                </Button>
              );
            })}
            <Button
              key=""
              aria-label={t('Sign in to play {mark}', { mark })}
              aria-haspopup="dialog"
              onClick={() => setSigningIn(side)}
            >
              {t('Sign in')}
            </Button>
          </div>
        )}
      </div>
    );
  }

  const fields = (
    <>
      {SIDES.map(field)}
      {!signingIn && <UnsavedCodeNotices />}
      {!SINGLE_FILE && (
        <p class="aside" aria-live="polite">
          {accounts.x && accounts.o
            ? t('This game counts on the leaderboard.')
            : t('If you both sign in, the game counts on the leaderboard.')}
        </p>
      )}
    </>
  );
  const dialog = signingIn && (
    <SeatSignIn
      title={t('Sign in to play {mark}', { mark: letter(signingIn) })}
      onSignIn={(player) => seat(signingIn, player)}
      onClose={() => setSigningIn(null)}
    />
  );
  return { fields, dialog, start };
}
