import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { readdress, redirect } from '../browser/address';
import { usualLevel } from '../computer/levels';
import { inviteFriend, queuePath, seatComputer } from '../games/start';
import { termsOf } from '../games/terms';
import { timeOf } from '../games/time';
import { isVariant } from '../games/variants';
import type { OwnGame } from '../generated/protocol';
import { inEachSession } from '../net/follow';
import { user } from '../net/session';
import { hasTimedGame } from '../play/alerts';
import { gameOnTheClock, SECOND_CLOCK, Stakes } from '../play/other-clock';
import { Problem, useAttempt } from '../ui/attempt';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { DeadEnd, HoppingMarks, Loading, Sheet } from '../ui/page';
import { Online, useLobby } from './online';
import type { Wish } from './queue-place';
import { search, startSearch, stopSearch, takeSearchAlong } from './search';

const OFFER_MORE_AFTER_MS = 4000;

export function QueuePage({ query }: { query: URLSearchParams }) {
  const variant = query.get('game') ?? '';
  const time = timeOf(query.get('time') ?? '');
  if (isVariant(variant) && time) return <QueueIfFree variant={variant} time={time} bots={query.has('bots')} />;
  return <DeadEnd title="Which game?">This address does not say what to play.</DeadEnd>;
}

/** Every way into the queue leads here, so it is here that a player whose clock runs elsewhere is asked. */
function QueueIfFree(wish: Wish) {
  const isSearching = search.peek() && search.peek()?.progress.state !== 'ended';
  const isFree = isSearching || (user.peek() !== undefined && !hasTimedGame.peek());
  const [other, setOther] = useState<OwnGame | 'unknown' | null>(isFree ? null : 'unknown');

  useLayoutEffect(() => {
    if (other !== 'unknown') return undefined;
    return inEachSession(
      async (isCurrent) => {
        const found = await gameOnTheClock();
        if (isCurrent()) setOther(found ?? null);
      },
      // The search meets the same refusal, and shows it.
      (refusal) => refusal.passing || setOther(null),
    );
  }, [other]);

  if (!other) return <Queue {...wish} />;
  if (other === 'unknown') return <Loading what="your games" />;
  return (
    <Sheet title={SECOND_CLOCK.title}>
      <p class="centred" role="alert">
        <Stakes {...other} />
      </p>
      <Link to={`game/${other.game.id}`} class="button primary">
        {SECOND_CLOCK.back}
      </Link>
      <button type="button" class="button" onClick={() => setOther(null)}>
        Play both
      </button>
    </Sheet>
  );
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
