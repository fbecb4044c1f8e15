import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { readdress, redirect } from '../address';
import { usualLevel } from '../computer/levels';
import { inviteFriend, queuePath, seatComputer } from '../games/start';
import { termsOf } from '../games/terms';
import { timeOf } from '../games/time';
import { isVariant } from '../games/variants';
import { Online, useLobby } from '../lobby/online';
import type { Wish } from '../lobby/queue-place';
import { search, startSearch, stopSearch, takeSearchAlong } from '../lobby/search';
import { Problem, useAttempt } from '../ui/attempt';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { DeadEnd, HoppingMarks, Sheet } from '../ui/sheet';

const OFFER_MORE_AFTER_MS = 4000;

export function QueuePage({ query }: { query: URLSearchParams }) {
  const variant = query.get('game') ?? '';
  const time = timeOf(query.get('time') ?? '');
  if (isVariant(variant) && time) return <Queue variant={variant} time={time} bots={query.has('bots')} />;
  return <DeadEnd title="Which game?">This address does not say what to play.</DeadEnd>;
}

function Queue(wish: Wish) {
  const { variant, time, bots } = wish;
  const progress = search.value?.progress;
  const [slow, setSlow] = useState(false);
  const { attempt, busy, problem } = useAttempt();

  useLayoutEffect(() => {
    startSearch({ variant, time, bots });
    return () => search.peek()?.takenAlong || stopSearch();
  }, [bots]);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), OFFER_MORE_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  async function playMeanwhile(): Promise<void> {
    const game = await seatComputer({ variant, level: usualLevel().level, side: 'x' });
    // An opponent may have been found while the computer sat down.
    if (!search.peek()) return;
    takeSearchAlong();
    redirect(game);
  }

  if (progress?.state === 'ended') return <DeadEnd title="The search has stopped">{progress.reason}</DeadEnd>;
  return (
    <div class="column stack">
      <Sheet
        title={progress?.state === 'waiting' ? 'Looking for a player…' : 'Getting in line…'}
        picture={<HoppingMarks />}
      >
        <p class="centred quiet">{termsOf(wish)}</p>
        <label class="tick-box more">
          <input
            type="checkbox"
            checked={bots}
            onChange={(event) => readdress(queuePath(variant, time, event.currentTarget.checked))}
          />
          <b>Bots are welcome too</b>
        </label>
        <Link to="" class="button">
          Stop looking
        </Link>
        <div aria-live="polite">
          {slow && (
            <div class="aside stack centred meanwhile">
              <p>Nobody has picked this game yet. You keep your place in line while you play the computer.</p>
              <button type="button" class="button primary" aria-disabled={busy} onClick={() => attempt(playMeanwhile)}>
                <Icon name="robot" />
                Play the computer meanwhile
              </button>
              <button
                type="button"
                class="button"
                aria-disabled={busy}
                onClick={() => attempt(() => inviteFriend({ variant, time }))}
              >
                <Icon name="send" />
                Get an invitation link
              </button>
            </div>
          )}
        </div>
        <Problem text={progress?.state === 'delayed' ? progress.reason : problem} />
      </Sheet>
      <Others />
    </div>
  );
}

function Others() {
  const lobby = useLobby();
  return <Online lobby={lobby} whenEmpty="Nobody else is waiting. Whoever comes next can join you with one tap." />;
}
