import { useLayoutEffect, useState } from 'preact/hooks';
import type { Table } from '../play/table';
import { Button } from '../ui/button';
import { MoreLink } from '../ui/link';
import { CardPage } from '../ui/page';
import { learnNewNames } from './remembered-players';
import { seatPlayer, tokenOf } from './seated-players';
import { SeatSignIn } from './sign-in';

/** Hides an unfinished game until every account in it has signed in here, so that nobody loses it for them. */
export default function SeatCheck({ table }: { table: Table }) {
  const [isAsking, setIsAsking] = useState(false);
  const absent = table.unchecked.find((name) => !tokenOf(name));
  useLayoutEffect(() => {
    table.isSeated = (name) => Boolean(tokenOf(name));
    if (absent) learnNewNames();
    else table.seatsChecked.value = true;
  }, [absent]);
  if (!absent) return null;
  return (
    <CardPage title="This game is waiting">
      <p class="centred">
        It counts for <bdi>{absent}</bdi>, who has to sign in before it goes on.
      </p>
      <Button look="primary" aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        Sign in to play on
      </Button>
      <MoreLink to="">Not now</MoreLink>
      {isAsking && (
        <SeatSignIn
          key={absent}
          title="Sign in to play on"
          name={absent}
          onSignIn={seatPlayer}
          onClose={() => setIsAsking(false)}
        />
      )}
    </CardPage>
  );
}
