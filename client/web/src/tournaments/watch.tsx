import { useLayoutEffect, useState } from 'preact/hooks';
import { ToOwnClass } from '../classes/to-own-class';
import { sameCode } from '../games/codes';
import type { TournamentShown } from '../generated/protocol';
import { t } from '../language/messages';
import CodeAgain from '../lobby/code-again';
import { listen, tell } from '../net/connection';
import { follow, stopAll } from '../net/follow';
import type { Refusal } from '../net/refusal';
import { roles } from '../net/session';
import { Restricted } from '../sign-in/access';

export const isKeptPrivate = ({ code }: Refusal): boolean => code === 'not_signed_in' || code === 'forbidden';

/** In place of a tournament that the server would not show. */
export function TournamentRefused({ code, refusal }: { code: string; refusal: Refusal }) {
  if (isKeptPrivate(refusal)) return <Restricted allowed={false} />;
  // A pupil who is moved out of a tournament's class comes here without having typed any code.
  if (roles.value.sheltered && refusal.code === 'not_found') {
    return <ToOwnClass title={t('That tournament cannot be shown')}>{t('It is not one of your class’s.')}</ToOwnClass>;
  }
  return (
    <CodeAgain title={t('That tournament cannot be shown')} code={code}>
      {refusal.message}
    </CodeAgain>
  );
}

/** A tournament and the user's part in it. Its times count from `heardAt`, by `Date.now()`. */
export interface Watched extends TournamentShown {
  code: string;
  heardAt: number;
}

/** Keeps up with a tournament. `again` is for when the server may have changed its mind about a refusal. */
export function useTournament(code: string) {
  const [watched, setWatched] = useState<Watched | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [tries, setTries] = useState(0);

  useLayoutEffect(() => {
    const update = (change: Partial<Watched>) => setWatched((before) => before && { ...before, ...change });
    return stopAll(
      follow(
        'tournament.watch',
        { code },
        (shown) => {
          setRefusal(null);
          setWatched({ ...shown, code: shown.tournament.code ?? code, heardAt: Date.now() });
        },
        setRefusal,
      ),
      listen((event) => {
        if (event.type === 'tournament.changed' && sameCode(event.tournament.code, code)) {
          update({ tournament: event.tournament, heardAt: Date.now() });
        } else if (event.type === 'tournament.entry' && sameCode(event.code, code)) update({ entry: event.entry });
      }),
      () => tell('tournament.unwatch', { code }),
    );
  }, [code, tries]);

  return { watched, refusal, again: () => setTries(tries + 1) };
}
