import { useLayoutEffect, useState } from 'preact/hooks';
import { t } from '../language/messages';
import { rich } from '../language/rich';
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
    <CardPage title={t('This game is waiting')}>
      <p class="centred">{rich('It counts for {name}, who has to sign in before it goes on.', { name: absent })}</p>
      <Button look="primary" aria-haspopup="dialog" onClick={() => setIsAsking(true)}>
        {t('Sign in to play on')}
      </Button>
      <MoreLink to="">{t('Not now')}</MoreLink>
      {isAsking && (
        <SeatSignIn
          key={absent}
          title={t('Sign in to play on')}
          name={absent}
          onSignIn={seatPlayer}
          onClose={() => setIsAsking(false)}
        />
      )}
    </CardPage>
  );
}
