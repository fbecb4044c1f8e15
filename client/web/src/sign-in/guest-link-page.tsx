import { redirect } from '../browser/address';
import { TaskButton } from '../forms/attempt';
import { takesSignUps } from '../net/server';
import { signIn, user } from '../net/session';
import { BoldName } from '../profile/player';
import { Link, MoreLink } from '../ui/link';
import { CardPage, HoppingMarks, Loading, MessagePage } from '../ui/page';

/** The code is claimed only on a tap: messengers open links to preview them. */
export default function GuestLinkPage() {
  const me = user.value;
  if (!location.hash)
    return <MessagePage title="That link is not whole">Copy all of it, and open it again.</MessagePage>;
  if (me === undefined) return <Loading what="your account" />;

  async function claim(): Promise<void> {
    await signIn('auth.claim', { code: location.hash.slice(1) });
    redirect('');
  }

  return (
    <CardPage title="Bring your games here" picture={<HoppingMarks />}>
      <p class="centred">This link brings a guest’s games and achievements to this browser. It works once.</p>
      {me && (
        <p class="aside warning" role="note">
          This browser plays as <BoldName name={me.name} /> now.{' '}
          {me.kind === 'guest' ? (
            <>
              That guest’s games will be left behind.
              {takesSignUps() && (
                <>
                  {' '}
                  To keep them, <Link to="signup">sign up</Link> first.
                </>
              )}
            </>
          ) : (
            'You will need your password to sign in again.'
          )}
        </p>
      )}
      <TaskButton look="primary large" task={claim}>
        Bring my games
      </TaskButton>
      <MoreLink to="">Not now</MoreLink>
    </CardPage>
  );
}
