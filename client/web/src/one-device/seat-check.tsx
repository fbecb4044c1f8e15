import { useLayoutEffect, useState } from 'preact/hooks';
import type { Table } from '../play/table';
import { Link } from '../ui/link';
import { Sheet } from '../ui/page';
import { learnNewNames } from './remembered-players';
import { sitDown, tokenOf } from './seated-players';
import { SeatSignIn } from './sign-in';

/** Stands before an unfinished game until each account that sits in it is at this device, as they could lose it. */
export function SeatCheck({ table }: { table: Table }) {
  const [isAsking, setIsAsking] = useState(false);
  const absent = table.unchecked.find((name) => !tokenOf(name));
  useLayoutEffect(() => {
    if (absent) learnNewNames();
    else table.seatsChecked.value = true;
  }, [absent]);
  if (!absent) return null;
  return (
    <Sheet title="This game is waiting">
      <p class="centred">
        It counts for <bdi>{absent}</bdi>, who has to sign in before it goes on.
      </p>
      <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        Sign in to play on
      </button>
      <Link to="" class="more">
        Not now
      </Link>
      {isAsking && (
        <SeatSignIn
          key={absent}
          title="Sign in to play on"
          name={absent}
          onSignIn={sitDown}
          onClose={() => setIsAsking(false)}
        />
      )}
    </Sheet>
  );
}
