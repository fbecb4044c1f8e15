// The user's own part in a tournament: joining it, their place, and what happens next.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameCode } from '../games/codes';
import { useUnfinished } from '../lobby/unfinished';
import { requestAsUser } from '../net/session';
import { Problem, useAttempt } from '../ui/attempt';
import { Link } from '../ui/link';
import { askFirst } from '../ui/question';
import { figure, ordinal } from '../words';
import { useStayingAwake } from './awake';
import { FORMATS } from './formats';
import { JoinForm } from './join-form';
import { type Entered, outlook } from './outlook';
import { useSecondsLeft } from './progress';
import type { Watched } from './watch';

export function ToOwnGame({ code }: { code: string }) {
  const own = useUnfinished().games.find(({ game }) => sameCode(game.tournament?.code, code));
  return own ? (
    <Link to={`game/${own.game.id}`} class="button primary large">
      Go to your game
    </Link>
  ) : null;
}

function Entry(entered: Entered) {
  const { code, entry, tournament } = entered;
  const { state, players, format, started_at } = tournament;
  const { attempt, busy, problem } = useAttempt();
  const [headline, detail] = outlook(entered, useSecondsLeft(entered) === 0);
  const open = state !== 'over' && entry.status !== 'removed';
  const out = entry.status === 'idle' || entry.status === 'withdrawn';
  useStayingAwake(open && !out);

  async function withdraw(): Promise<void> {
    const text = `You keep your points, and get no more games. ${FORMATS[format].late}`;
    if (state !== 'waiting' && !(await askFirst({ title: 'Withdraw?', text, yes: 'Withdraw', no: 'Stay in' }))) return;
    await requestAsUser('tournament.leave', { code });
  }

  const comeBack = () => requestAsUser('tournament.join', { code });

  return (
    <>
      <div class="outlook" aria-live="polite">
        <h2>{headline}</h2>
        {detail && <p>{detail}</p>}
      </div>
      <p class="own-line">
        <bdi>{entry.name}</bdi>{' '}
        {started_at && entry.rank > 0 && (
          <>
            <span>
              <b>{ordinal(entry.rank)}</b> of {figure(players)}
            </span>{' '}
            <span>
              <b>{figure(entry.score)}</b> {entry.score === 1 ? 'point' : 'points'}
            </span>
          </>
        )}
      </p>
      <ToOwnGame code={code} />
      <Problem text={problem} />
      {open && out && (
        <button type="button" class="button primary large" aria-disabled={busy} onClick={() => attempt(comeBack)}>
          {entry.status === 'idle' ? 'I am back' : 'Join again'}
        </button>
      )}
      {open && entry.status !== 'withdrawn' && (
        <button type="button" class="button more" aria-disabled={busy} onClick={() => attempt(withdraw)}>
          Withdraw
        </button>
      )}
    </>
  );
}

function Invitation({ code, tournament: { admits, state, joinable }, yours }: Watched) {
  if (!joinable) {
    return (
      <p>
        <b>It takes no more players.</b> You can watch it.
      </p>
    );
  }
  if (admits === 'bots') {
    return (
      <p>
        <b>This one is for bots.</b> A bot joins by sending <code>tournament.join</code> with the code <b>{code}</b>.
      </p>
    );
  }
  return yours ? (
    <details>
      <summary>Play in it yourself</summary>
      <div class="stack">
        <JoinForm code={code} />
      </div>
    </details>
  ) : (
    <>
      <h2>{state === 'waiting' ? 'Join in!' : 'It has begun. Join in!'}</h2>
      <JoinForm code={code} />
    </>
  );
}

export function OwnPart(watched: Watched) {
  const { entry, tournament } = watched;
  const section = useRef<HTMLElement>(null);
  const shown = useRef(entry?.status);
  // Joining and withdrawing take away the button that had the focus.
  useLayoutEffect(() => {
    const lost = shown.current !== entry?.status && document.activeElement === document.body;
    if (lost) section.current?.focus({ preventScroll: true });
    shown.current = entry?.status;
  }, [entry?.status]);
  if (!entry && tournament.state === 'over') return null;
  return (
    <section ref={section} class="card stack own-part" tabIndex={-1} aria-label="Your part">
      {entry ? <Entry {...watched} entry={entry} /> : <Invitation {...watched} />}
    </section>
  );
}
