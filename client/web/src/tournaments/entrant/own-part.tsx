// The user's own part in a tournament: joining it, their place, and what happens next.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStayingAwake } from '../../browser/wake-lock';
import { Problem, useAttempt } from '../../forms/attempt';
import { ShortForm } from '../../forms/inputs';
import { askFirst } from '../../forms/question';
import { sameCode } from '../../games/codes';
import type { OwnGame } from '../../generated/protocol';
import { useUnfinished } from '../../lobby/unfinished';
import { requestAsUser, user } from '../../net/session';
import { Button } from '../../ui/button';
import { figure, ordinal } from '../../ui/format';
import { Link } from '../../ui/link';
import { FORMATS, isLadder, meritOf } from '../formats';
import { matchOf } from '../knockout/matches';
import { useSecondsLeft } from '../progress';
import type { Watched } from '../watch';
import { JoinForm } from './join-form';
import { type Entered, nextStep } from './next-step';

/** `games` are the user's unfinished ones. */
export function ToOwnGame({ code, games }: { code: string; games: OwnGame[] }) {
  const own = games.find(({ game }) => sameCode(game.tournament?.code, code));
  return own ? (
    <Link to={`game/${own.game.id}`} class="button primary large">
      Go to your game
    </Link>
  ) : null;
}

function NicknameChange({ code }: { code: string }) {
  const [open, setOpen] = useState(false);
  const change = (nickname: string) => requestAsUser('tournament.join', { code, nickname }).then(() => setOpen(false));
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>Change your nickname</summary>
      {open && <ShortForm label="New nickname" submit="Change" onSubmit={change} />}
    </details>
  );
}

function Entry(entered: Entered) {
  const { code, entry, tournament } = entered;
  const { state, players, format, started_at } = tournament;
  const { attempt, busy, problem } = useAttempt();
  const { games } = useUnfinished();
  const [headline, detail] = nextStep(entered, useSecondsLeft(entered) === 0, games);
  const lost = matchOf(tournament, entry)?.match.winner !== null && Boolean(tournament.bracket);
  const open = state !== 'over' && entry.status !== 'removed' && !lost;
  const out = entry.status === 'idle' || entry.status === 'withdrawn';
  const staysAwake = useStayingAwake(open && !out);

  async function withdraw(): Promise<void> {
    const text =
      format === 'knockout'
        ? 'You give up your match, and are out.'
        : `You keep your points, and get no more games. ${FORMATS[format].late}`;
    if (state !== 'waiting' && !(await askFirst({ title: 'Withdraw?', text, yes: 'Withdraw', no: 'Stay in' }))) return;
    await requestAsUser('tournament.leave', { code });
  }

  const comeBack = () => requestAsUser('tournament.join', { code });

  return (
    <>
      <div class="next-step" aria-live="polite">
        <h2>{headline}</h2>
        {detail && <p>{detail}</p>}
      </div>
      <p class="own-line">
        <bdi>{entry.name}</bdi>{' '}
        {started_at && entry.rank > 0 && (state === 'over' || format !== 'knockout') && (
          <>
            <span>
              <b>{ordinal(entry.rank)}</b> of {figure(players)}
            </span>{' '}
            {isLadder(tournament) ? (
              <span>{meritOf(tournament, entry)}</span>
            ) : (
              <span>
                <b>{figure(entry.score)}</b> {entry.score === 1 ? 'point' : 'points'}
              </span>
            )}
          </>
        )}
      </p>
      <ToOwnGame code={code} games={games} />
      {!staysAwake && (
        <p class="aside" role="note">
          <b>Keep your screen on.</b> If it locks, you miss your game.
        </p>
      )}
      {state === 'waiting' && open && user.value?.kind === 'guest' && <NicknameChange code={code} />}
      <Problem text={problem} />
      {open && out && (
        <Button look="primary large" busy={busy} onClick={() => attempt(comeBack)}>
          {entry.status === 'idle' ? 'I am back' : 'Join again'}
        </Button>
      )}
      {open && entry.status !== 'withdrawn' && (
        <Button look="more" busy={busy} onClick={() => attempt(withdraw)}>
          Withdraw
        </Button>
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
        <b>This one is for bots.</b> To enter yours, run it with <code>--tournament {code}</code>. If you have none yet,{' '}
        <Link to="bots">write a bot</Link>.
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
