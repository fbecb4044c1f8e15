import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { Button } from '../../ui/button';
import { returnToStandings } from './auto-open';

const SHOW_RESULT_S = 4;

/** When the player's last game was seen to end, by `Date.now()`. */
export let restingSince = 0;

interface ToStandingsProps {
  code: string;
  /** Whether to go there unasked, unless the player wants to stay. */
  soon: boolean;
  /** What one who stays can do. */
  children: ComponentChildren;
}

export default function ToStandings({ code, soon, children }: ToStandingsProps) {
  const [left, setLeft] = useState(soon ? SHOW_RESULT_S : 0);
  useEffect(() => {
    if (left === SHOW_RESULT_S) restingSince = Date.now();
    const timer = left && setTimeout(() => (left > 1 ? setLeft(left - 1) : returnToStandings(code)), 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return (
    <>
      <Button look="primary" onClick={() => returnToStandings(code)} icon="trophy">
        {left > 0
          ? rich('Standings <timer>in {seconds}</timer>', {
              timer: (inside) => <span aria-hidden="true">{inside}</span>,
              seconds: left,
            })
          : t('Standings')}
      </Button>
      {left > 0 ? <Button onClick={() => setLeft(0)}>{t('Stay here')}</Button> : children}
    </>
  );
}
