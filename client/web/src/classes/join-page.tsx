import { useLayoutEffect } from 'preact/hooks';
import { absolute, redirect, withQuery } from '../browser/address';
import { TaskButton } from '../forms/attempt';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { useReply } from '../net/reply';
import { takesSignUps } from '../net/server';
import { requestAsUser, user } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { BoldName } from '../profile/player';
import { ButtonLink, MoreLink, PrimaryLink } from '../ui/link';
import { CardPage, HoppingMarks, Loading } from '../ui/page';
import { signInByCard } from './cards/session';
import { classPath, joinClassPath } from './paths';

/** Opening it joins nothing: the player first learns what the teachers will see. */
export function JoinClassPage({ code }: { code: string }) {
  const { reply, refusal } = useReply('class.peek', { code });
  const me = user.value;
  useLayoutEffect(() => {
    if (reply?.class_id) redirect(classPath(reply.class_id));
  }, [reply]);
  // A card's code looks like a join code, and must not stay where the next child can go back to it.
  useLayoutEffect(() => {
    if (refusal && refusal.code !== 'not_signed_in') history.replaceState(history.state, '', absolute('join'));
  }, [refusal]);

  if (refusal) {
    return (
      <CardPage title={t('That code opens no class')}>
        <p class="centred">{refusal.message}</p>
        {refusal.code === 'not_signed_in' ? (
          <PrimaryLink to={signInPath()}>{t('Sign in')}</PrimaryLink>
        ) : (
          <PrimaryLink to="classes">{t('Type the code again')}</PrimaryLink>
        )}
        <TaskButton task={() => signInByCard(code)}>{t('The code is on my card')}</TaskButton>
      </CardPage>
    );
  }
  if (!reply || reply.class_id) return <Loading text={t('Loading the class…')} />;

  async function join(): Promise<void> {
    const { class_id } = await requestAsUser('class.join', { code });
    redirect(classPath(class_id));
  }

  return (
    <CardPage title={t('Join a class')} heading={<bdi>{reply.name}</bdi>} picture={<HoppingMarks />}>
      <ul class="names class-teachers" aria-label={t('Teachers')}>
        {reply.teachers.map((name) => (
          <li key={name}>
            <bdi>{name}</bdi> <span class="kind">{t('Teacher')}</span>
          </li>
        ))}
      </ul>
      <h2>{t('If you join')}</h2>
      <ul class="bullets">
        <li>{t('The teachers see your games, wins, ratings, ladders and tactics, and when you were last here.')}</li>
        <li>{t('They can note your real name, which only they see.')}</li>
        <li>{t('The class sees your points, when you are online, and the games that you play in it.')}</li>
        <li>{t('The teachers get no power over your account, and you can leave at any time.')}</li>
      </ul>
      {me?.kind === 'person' ? (
        <>
          <p class="aside centred">{rich('You are signed in as {name}.', { name: <BoldName name={me.name} /> })}</p>
          <TaskButton look="primary large" task={join}>
            {t('Join the class')}
          </TaskButton>
        </>
      ) : (
        <>
          <p class="aside centred">{t('You need an account to join.')}</p>
          <div class="actions">
            {takesSignUps() && (
              <PrimaryLink to={withQuery('signup', { next: joinClassPath(code) })}>{t('Sign up')}</PrimaryLink>
            )}
            <ButtonLink to={signInPath()}>{t('Sign in')}</ButtonLink>
          </div>
        </>
      )}
      <MoreLink to="">{t('Not now')}</MoreLink>
    </CardPage>
  );
}
