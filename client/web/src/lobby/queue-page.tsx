import { useLayoutEffect, useState } from 'preact/hooks';
import { readdress } from '../browser/address';
import { Problem } from '../forms/attempt';
import { queuePath } from '../games/start';
import { termsOf, timeOf } from '../games/terms';
import { isForTwo } from '../games/variants';
import type { OwnGame } from '../generated/protocol';
import { t } from '../language/messages';
import { away } from '../net/away';
import { inEachSession } from '../net/follow';
import { roles, user } from '../net/session';
import { hasTimedGame } from '../play/alerts';
import { ClockWarning, gameOnTheClock, SECOND_CLOCK } from '../play/other-clock';
import { Button } from '../ui/button';
import { lazyPart } from '../ui/lazy';
import { ButtonLink, PrimaryLink } from '../ui/link';
import { CardPage, HoppingMarks, Loading, MessagePage, OutOfReach, type PageProps } from '../ui/page';
import { useTimeout } from '../ui/timers';
import { Online, useLobby } from './online';
import type { SearchTerms } from './queue-place';
import { search, startSearch, stopSearch } from './search';

const OFFER_MORE_AFTER_MS = 4000;

const Meanwhile = lazyPart(() => import('./meanwhile'));

export default function QueuePage({ query }: PageProps) {
  const variant = query.get('game') ?? '';
  const time = timeOf(query.get('time') ?? '');
  if (away.value) return <OutOfReach />;
  if (isForTwo(variant) && time) return <QueueIfFree variant={variant} time={time} bots={query.has('bots')} />;
  return <MessagePage title={t('Which game?')}>{t('This address names no game that is played here.')}</MessagePage>;
}

/** Every way into the queue leads here, so it is here that a player whose clock runs elsewhere is asked. */
function QueueIfFree(terms: SearchTerms) {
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
      (refusal) => refusal.temporary || setOther(null),
    );
  }, [other]);

  if (!other) return <Queue {...terms} />;
  if (other === 'unknown') return <Loading text={t('Loading your games…')} />;
  return (
    <CardPage title={SECOND_CLOCK.title}>
      <p class="centred" role="alert">
        <ClockWarning {...other} />
      </p>
      <PrimaryLink to={`game/${other.game.id}`}>{SECOND_CLOCK.back}</PrimaryLink>
      <Button onClick={() => setOther(null)}>{t('Play both')}</Button>
    </CardPage>
  );
}

function Queue(terms: SearchTerms) {
  const { variant, time, bots } = terms;
  const progress = search.value?.progress;
  const looking = roles.value.sheltered ? t('Looking for a classmate…') : t('Looking for a player…');
  const [slow, setSlow] = useState(false);

  useLayoutEffect(() => {
    startSearch({ variant, time, bots });
    return () => search.peek()?.inBackground || stopSearch();
  }, [bots]);
  useTimeout(OFFER_MORE_AFTER_MS, () => setSlow(true), []);

  if (progress?.state === 'ended')
    return <MessagePage title={t('The search has stopped')}>{progress.reason}</MessagePage>;
  return (
    <div class="column stack">
      <CardPage title={progress?.state === 'waiting' ? looking : t('Getting in line…')} picture={<HoppingMarks />}>
        <p class="centred quiet">{termsOf(terms)}</p>
        <label class="tick-box more">
          <input
            type="checkbox"
            checked={bots}
            onChange={(event) => readdress(queuePath(variant, time, event.currentTarget.checked))}
          />
          <b>{t('Bots are welcome too')}</b>
        </label>
        <ButtonLink to="">{t('Stop looking')}</ButtonLink>
        <div aria-live="polite">{slow && <Meanwhile {...terms} />}</div>
        <Problem text={progress?.state === 'delayed' ? progress.reason : null} />
      </CardPage>
      <Others />
    </div>
  );
}

function Others() {
  const lobby = useLobby();
  return (
    <Online lobby={lobby} whenEmpty={t('Nobody else is waiting. Whoever comes next can join you with one tap.')} />
  );
}
