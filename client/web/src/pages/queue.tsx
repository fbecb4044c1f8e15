import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { inviteFriend } from '../games/start';
import { termsOf } from '../games/terms';
import { timeOf } from '../games/time';
import { isVariant } from '../games/variants';
import type { Time } from '../generated/protocol';
import { Online, useLobby } from '../lobby/online';
import { holdPlace, type Search } from '../lobby/queue-place';
import { Problem, useAttempt } from '../ui/attempt';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { DeadEnd, HoppingMarks, Sheet } from '../ui/sheet';

const OFFER_LINK_AFTER_MS = 4000;

export function QueuePage({ query }: { query: URLSearchParams }) {
  const variant = query.get('game') ?? '';
  const time = timeOf(query.get('time') ?? '');
  if (isVariant(variant) && time) return <Queue variant={variant} time={time} />;
  return <DeadEnd title="Which game?">This address does not say what to play.</DeadEnd>;
}

function Queue(terms: { variant: string; time: Time }) {
  const [search, setSearch] = useState<Search>({ state: 'joining' });
  const [slow, setSlow] = useState(false);
  const { attempt, busy, problem } = useAttempt();

  useLayoutEffect(() => holdPlace(terms.variant, terms.time, setSearch), []);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), OFFER_LINK_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (search.state === 'ended') return <DeadEnd title="The search has stopped">{search.reason}</DeadEnd>;
  return (
    <div class="column stack">
      <Sheet
        title={search.state === 'waiting' ? 'Looking for a player…' : 'Getting in line…'}
        picture={<HoppingMarks />}
      >
        <p class="centred quiet">{termsOf(terms)}</p>
        <div aria-live="polite">
          {slow && (
            <div class="aside stack centred">
              <p>Nobody has picked this game yet. Know someone who would play?</p>
              <button
                type="button"
                class="button primary"
                aria-disabled={busy}
                onClick={() => attempt(() => inviteFriend(terms))}
              >
                <Icon name="send" />
                Get an invitation link
              </button>
            </div>
          )}
        </div>
        <Problem text={search.state === 'delayed' ? search.reason : problem} />
        <Link to="" class="button">
          Stop looking
        </Link>
      </Sheet>
      <Others />
    </div>
  );
}

function Others() {
  const lobby = useLobby();
  return <Online lobby={lobby} whenEmpty="Nobody else is waiting. Whoever comes next can join you with one tap." />;
}
