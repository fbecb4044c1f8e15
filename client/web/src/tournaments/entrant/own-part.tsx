// The user's own part in a tournament: joining it, their place, and what happens next.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { useStayingAwake } from '../../browser/wake-lock';
import { Problem, useAttempt } from '../../forms/attempt';
import { ShortForm } from '../../forms/inputs';
import { askFirst } from '../../forms/question';
import { sameCode } from '../../games/codes';
import type { OwnGame } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';
import { rich } from '../../language/rich';
import { shownName } from '../../language/stand-ins';
import { useUnfinished } from '../../lobby/unfinished';
import { requestAsUser, user } from '../../net/session';
import { Button } from '../../ui/button';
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
      {t('Go to your game')}
    </Link>
  ) : null;
}

function NicknameChange({ code }: { code: string }) {
  const [open, setOpen] = useState(false);
  const change = (nickname: string) => requestAsUser('tournament.join', { code, nickname }).then(() => setOpen(false));
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t('Change your nickname')}</summary>
      {open && <ShortForm label={t('New nickname')} submit={tIn('verb', 'Change')} onSubmit={change} />}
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
        ? t('You give up your match, and are out.')
        : `${t('You keep your points, and get no more games.')} ${FORMATS[format].late}`;
    if (
      state !== 'waiting' &&
      !(await askFirst({
        title: t('Withdraw?'),
        text,
        yes: tIn('verb: leave a tournament', 'Withdraw'),
        no: t('Stay in'),
      }))
    )
      return;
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
        <bdi>{shownName(entry.name)}</bdi>{' '}
        {started_at && entry.rank > 0 && (state === 'over' || format !== 'knockout') && (
          <>
            <span>
              {rich('<b>{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}</b> of {players}', {
                b: (inside) => <b>{inside}</b>,
                rank: entry.rank,
                players,
              })}
            </span>{' '}
            {isLadder(tournament) ? (
              <span>{meritOf(tournament, entry)}</span>
            ) : (
              <span>
                {rich('{count, plural, one {<b>#</b> point} other {<b>#</b> points}}', {
                  b: (inside) => <b>{inside}</b>,
                  count: entry.score,
                })}
              </span>
            )}
          </>
        )}
      </p>
      <ToOwnGame code={code} games={games} />
      {!staysAwake && (
        <p class="aside" role="note">
          <b>{t('Keep your screen on.')}</b> {t('If it locks, you miss your game.')}
        </p>
      )}
      {state === 'waiting' && open && user.value?.kind === 'guest' && <NicknameChange code={code} />}
      <Problem text={problem} />
      {open && out && (
        <Button look="primary large" busy={busy} onClick={() => attempt(comeBack)}>
          {entry.status === 'idle' ? t('I am back') : t('Join again')}
        </Button>
      )}
      {open && entry.status !== 'withdrawn' && (
        <Button look="more" busy={busy} onClick={() => attempt(withdraw)}>
          {tIn('verb: leave a tournament', 'Withdraw')}
        </Button>
      )}
    </>
  );
}

function Invitation({ code, tournament: { admits, state, joinable }, yours }: Watched) {
  if (!joinable) {
    return (
      <p>
        <b>{t('It takes no more players.')}</b> {t('You can watch it.')}
      </p>
    );
  }
  if (admits === 'bots') {
    const option = `--tournament ${code}`;
    return (
      <p>
        <b>{t('This one is for bots.')}</b>{' '}
        {rich('To enter yours, run it with {option}. If you have none yet, <a>write a bot</a>.', {
          option: <code dir="ltr">{option}</code>,
          a: (inside) => <Link to="bots">{inside}</Link>,
        })}
      </p>
    );
  }
  return yours ? (
    <details>
      <summary>{t('Play in it yourself')}</summary>
      <div class="stack">
        <JoinForm code={code} />
      </div>
    </details>
  ) : (
    <>
      <h2>{state === 'waiting' ? t('Join in!') : t('It has begun. Join in!')}</h2>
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
    <section ref={section} class="card stack own-part" tabIndex={-1} aria-label={t('Your part')}>
      {entry ? <Entry {...watched} entry={entry} /> : <Invitation {...watched} />}
    </section>
  );
}
