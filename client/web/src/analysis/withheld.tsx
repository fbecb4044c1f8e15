// Keeps the computer's help from a player whose own game against a person has much the same position.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Withheld } from '../device/running-games';
import type { Move } from '../generated/protocol';
import { rich } from '../language/rich';
import { follow } from '../net/follow';
import { refusalOf } from '../net/refusal';
import { device, loadDevice } from '../net/routing';
import { Link } from '../ui/link';

const NOTHING: Withheld = new Map();

/** The plies of these moves that get no help. It is undefined while that is not known, and then none may be given. */
export function useWithheld(variant: string, moves: Move[]): Withheld | undefined {
  const [answer, setAnswer] = useState<{ question: string; withheld: Withheld }>();
  const running = device.value?.runningGames.value;
  const question = JSON.stringify([variant, moves, running]);

  // The device takes note of the list as it passes. This makes sure that it is asked for until it comes.
  useLayoutEffect(() => (running === null ? follow('game.list', {}, () => {}) : undefined), [running === null]);

  useLayoutEffect(() => {
    let isWanted = true;
    const settle = (withheld: Withheld) => isWanted && setAnswer({ question, withheld });
    // A browser that cannot run the module has only the server's reviews, which anyone may read.
    if (running === undefined) loadDevice().then((loaded) => loaded || settle(NOTHING));
    else if (running?.length) {
      const asking = device.peek()?.withheldPlies(variant, moves);
      asking?.then(settle, (caught) => refusalOf(caught).code === 'offline' && settle(NOTHING));
    }
    return () => {
      isWanted = false;
    };
  }, [question]);

  if (running?.length === 0) return NOTHING;
  return answer?.question === question ? answer.withheld : undefined;
}

export function WhyWithheld({ gameId }: { gameId: string }) {
  return (
    <>
      {rich('This is too like <a>your unfinished game</a>. Help comes back when that is over.', {
        a: (inside) => <Link to={`game/${gameId}`}>{inside}</Link>,
      })}
    </>
  );
}
