// Who sits down at this device: a typed name, or an account.

import { useState } from 'preact/hooks';
import { letter, other, SIDES } from '../games/sides';
import { DEFAULT_NAMES, namesHere, playHere } from '../games/start';
import type { Side, Time } from '../generated/protocol';
import { Refusal, refusalOf } from '../net/refusal';
import { errand } from '../net/separate-request';
import { user } from '../net/session';
import { Field } from '../ui/form';
import { Icon } from '../ui/icon';
import { forgetRegular, isRegular, presentName, regulars } from './remembered-players';
import { sitDown } from './seated-players';
import { SeatSignIn } from './sign-in';

/** Without a token, it is the page's own user. */
interface Sitter {
  name: string;
  token?: string;
}

/** Equal for two spellings of one name. */
const compared = (name: string): string => name.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ');

/** The seats' `fields` go in a form, and their `dialog`, which has a form of its own, outside it. */
export function useSeats() {
  const [names, setNames] = useState(namesHere);
  const [sitters, setSitters] = useState<Partial<Record<Side, Sitter>>>({});
  const [signingIn, setSigningIn] = useState<Side | null>(null);
  const me = user.value?.kind === 'person' ? [{ name: user.value.name }] : [];
  const known: Sitter[] = [...me, ...regulars.value.filter(({ name }) => name !== me[0]?.name)];

  function seat(side: Side, sitter: Sitter | undefined): void {
    setSitters((before) => {
      const opposite = before[other(side)];
      return { [side]: sitter, [other(side)]: opposite?.name === sitter?.name ? undefined : opposite };
    });
  }

  /** A token that no longer works is told of when the game is started. */
  async function seatKnown(side: Side, sitter: Sitter): Promise<void> {
    seat(side, sitter);
    const { token } = sitter;
    const name = token && (await presentName(token).catch(() => null));
    if (name) setSitters((now) => (now[side]?.token === token ? { ...now, [side]: { name, token } } : now));
  }

  /** The server does not say whose token is dead, so each is tried. */
  async function unseatSignedOut(): Promise<void> {
    for (const side of SIDES) {
      const { name = '', token } = sitters[side] ?? {};
      if (!token) continue;
      const refusal = await errand('ping', {}, token).then(() => null, refusalOf);
      if (refusal?.code !== 'bad_credentials') continue;
      forgetRegular({ name, token });
      seat(side, undefined);
      throw new Refusal('bad_credentials', `${name} cannot play. ${refusal.message}`, 0, side);
    }
  }

  async function start(variant: string, time: Time | null): Promise<void> {
    const [x, o] = SIDES.map((side) => compared(sitters[side]?.name ?? (names[side].trim() || DEFAULT_NAMES[side])));
    if (x === o) {
      const typed = sitters.o || !names.o.trim() ? 'x' : 'o';
      throw new Refusal('bad_name', 'Both players have this name. Change one, so that you can tell who won.', 0, typed);
    }
    const account = (side: Side) =>
      sitters[side] && { token: sitters[side].token, once: !isRegular(sitters[side].token) };
    try {
      await playHere(variant, time, names, { x: account('x'), o: account('o') });
      for (const { name, token } of Object.values(sitters).filter(Boolean)) if (token) sitDown({ name, token });
    } catch (caught) {
      if (refusalOf(caught).code === 'bad_credentials') await unseatSignedOut();
      throw caught;
    }
  }

  function field(side: Side) {
    const sitter = sitters[side];
    const question = `Who plays ${letter(side)}?`;
    const offered = sitter && !known.some(({ name }) => name === sitter.name) ? [...known, sitter] : known;
    return (
      <div key={side} class="seat-choice">
        <Field
          name={side}
          label={question}
          placeholder={DEFAULT_NAMES[side]}
          value={sitter?.name ?? names[side]}
          onInput={({ currentTarget: { value } }) => {
            setNames({ ...names, [side]: value });
            seat(side, undefined);
          }}
          autocomplete="off"
          autocapitalize="words"
          required={false}
        />
        <div class="sitters">
          {offered.map((each) => {
            const seated = each.name === sitter?.name;
            return (
              <button
                key={each.name}
                type="button"
                class={seated ? 'button primary' : 'button'}
                aria-pressed={seated}
                onClick={() => (seated ? seat(side, undefined) : seatKnown(side, each))}
              >
                <Icon name={seated ? 'tick' : 'person'} />
                <bdi>{each.name}</bdi>
                <span class="unseen"> plays {letter(side)}</span>
              </button>
            );
          })}
          <button key="" type="button" class="button" aria-haspopup="dialog" onClick={() => setSigningIn(side)}>
            Sign in<span class="unseen"> to play {letter(side)}</span>
          </button>
        </div>
      </div>
    );
  }

  const fields = (
    <>
      {SIDES.map(field)}
      <p class="aside" aria-live="polite">
        {sitters.x && sitters.o
          ? 'This game counts on the leaderboard.'
          : 'If you both sign in, the game counts on the leaderboard.'}
      </p>
    </>
  );
  const dialog = signingIn && (
    <SeatSignIn
      title={`Sign in to play ${letter(signingIn)}`}
      onSignIn={(player) => seat(signingIn, player)}
      onClose={() => setSigningIn(null)}
    />
  );
  return { fields, dialog, start };
}
