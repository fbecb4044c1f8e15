import { redirect } from '../browser/address';
import { TaskButton } from '../forms/attempt';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { takesSignUps } from '../net/server';
import { signIn, user } from '../net/session';
import { BoldName } from '../profile/player';
import { Link, MoreLink } from '../ui/link';
import { CardPage, HoppingMarks, Loading, MessagePage } from '../ui/page';

/** The code is claimed only on a tap: messengers open links to preview them. */
export default function GuestLinkPage() {
  const me = user.value;
  if (!location.hash)
    return <MessagePage title={t('That link is not whole')}>{t('Copy all of it, and open it again.')}</MessagePage>;
  if (me === undefined) return <Loading text={t('Loading your account…')} />;

  async function claim(): Promise<void> {
    await signIn('auth.claim', { code: location.hash.slice(1) });
    redirect('');
  }

  return (
    <CardPage title={t('Bring your games here')} picture={<HoppingMarks />}>
      <p class="centred">{t('This link brings a guest’s games and achievements to this browser. It works once.')}</p>
      {me && (
        <p class="aside warning" role="note">
          {rich('This browser plays as {name} now.', { name: <BoldName name={me.name} /> })}{' '}
          {me.kind === 'guest' ? (
            <>
              {t('That guest’s games will be left behind.')}
              {takesSignUps() && (
                <>
                  {' '}
                  {rich('To keep them, <a>sign up</a> first.', { a: (inside) => <Link to="signup">{inside}</Link> })}
                </>
              )}
            </>
          ) : (
            t('You will need your password to sign in again.')
          )}
        </p>
      )}
      <TaskButton look="primary large" task={claim}>
        {t('Bring my games')}
      </TaskButton>
      <MoreLink to="">{t('Not now')}</MoreLink>
    </CardPage>
  );
}
