import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { redirect } from '../browser/address';
import { isClassCode, joinClassPath } from '../classes/paths';
import { TaskButton } from '../forms/attempt';
import { bare, isTournamentCode, sameCode, tournamentPath } from '../games/codes';
import { isRealTime } from '../games/terms';
import type { Challenge, ChallengeEndedEvent } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { listen } from '../net/connection';
import { follow, stopAll } from '../net/follow';
import { takesSignUps } from '../net/server';
import { requestAsUser, user } from '../net/session';
import { mayLeaveClock, SECOND_CLOCK } from '../play/other-clock';
import { PlayerName } from '../profile/player';
import { lazy } from '../ui/lazy';
import { Link, MoreLink } from '../ui/link';
import { CardPage, HoppingMarks, Loading, MessagePage, type PageProps } from '../ui/page';
import { Terms } from './terms';

const NOT_FOUND = t(
  'A character may be missing or wrong. Or it is an invitation that is used, cancelled or over a week old.',
);

const CodeAgain = lazy(() => import('../lobby/code-again'));
const SentView = lazy(() => import('./sent'));

/** Opening this page takes nothing and makes no account: messengers open links to preview them. */
function Invitation({ code }: { code: string }) {
  const [challenge, setChallenge] = useState<Challenge | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  const [ending, setEnding] = useState<ChallengeEndedEvent['reason'] | null>(null);

  useLayoutEffect(() => {
    return stopAll(
      follow(
        'challenge.get',
        { code: bare(code) },
        (found) => (found.game_id ? redirect(`game/${found.game_id}`) : setChallenge(found.challenge)),
        (refusal) => setFailure(refusal.code === 'not_found' ? NOT_FOUND : refusal.message),
      ),
      listen((event) => {
        if (event.type === 'game.started' && sameCode(event.code, code)) redirect(`game/${event.game.id}`);
        if (event.type === 'challenge.ended' && sameCode(event.code, code)) setEnding(event.reason);
      }),
    );
  }, [code]);

  if (ending === 'declined' && challenge?.yours && challenge.to) {
    return (
      <MessagePage title={t('Challenge declined')}>
        <span role="alert">
          {rich('{name} does not want to play right now.', { name: <PlayerName player={challenge.to} /> })}
        </span>
      </MessagePage>
    );
  }
  if (ending)
    return (
      <MessagePage title={t('That challenge is over')}>
        {ending === 'declined' ? t('It was declined.') : t('It was cancelled.')}
      </MessagePage>
    );
  if (failure)
    return (
      <CodeAgain title={t('That code opens nothing')} code={code}>
        {failure}
      </CodeAgain>
    );
  if (!challenge) return <Loading text={t('Loading the invitation…')} />;
  return challenge.yours ? <SentView challenge={challenge} /> : <Received challenge={challenge} />;
}

function Received({ challenge }: { challenge: Challenge }) {
  const { code, creator, rated } = challenge;
  const heading = rich('{name} invites you to play', { name: <PlayerName player={creator} /> });
  const signIn = (inside: ComponentChildren) => <Link to={`signin?next=join/${code}`}>{inside}</Link>;
  const signUp = (inside: ComponentChildren) => <Link to={`signup?next=join/${code}`}>{inside}</Link>;

  async function join(): Promise<void> {
    if (isRealTime(challenge.time) && !(await mayLeaveClock(SECOND_CLOCK.title, t('Play both')))) return;
    const { game_id } = await requestAsUser('challenge.accept', { code });
    redirect(`game/${game_id}`);
  }

  return (
    <CardPage title={t('You are invited')} heading={heading} picture={<HoppingMarks />}>
      <Terms challenge={challenge} />
      {rated && user.value?.kind !== 'person' ? (
        <p class="aside">
          {takesSignUps()
            ? rich('A rated game needs an account. <signIn>Sign in</signIn> or <signUp>sign up</signUp> to join.', {
                signIn,
                signUp,
              })
            : rich('A rated game needs an account. <signIn>Sign in</signIn> to join.', { signIn })}
        </p>
      ) : (
        <TaskButton look="primary large" task={join}>
          {t('Join')}
        </TaskButton>
      )}
      <MoreLink to="">{t('Not now')}</MoreLink>
    </CardPage>
  );
}

/** Leads to whatever the code is for. */
export default function JoinPage({ param: code }: PageProps) {
  const elsewhere = isTournamentCode(code) ? tournamentPath({ code }) : isClassCode(code) && joinClassPath(code);
  useLayoutEffect(() => {
    if (elsewhere) redirect(elsewhere);
  }, []);
  return elsewhere ? null : <Invitation code={code} />;
}
