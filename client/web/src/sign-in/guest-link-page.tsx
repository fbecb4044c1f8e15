import { redirect } from '../browser/address';
import { takesSignUps } from '../net/server';
import { signIn, user } from '../net/session';
import { Problem, useAttempt } from '../ui/attempt';
import { Link } from '../ui/link';
import { DeadEnd, HoppingMarks, Loading, Sheet } from '../ui/page';

/** The code is claimed only on a tap: messengers open links to preview them. */
export function CarryPage() {
  const { attempt, busy, problem } = useAttempt();
  const me = user.value;
  if (!location.hash) return <DeadEnd title="That link is not whole">Copy all of it, and open it again.</DeadEnd>;
  if (me === undefined) return <Loading what="your account" />;

  async function claim(): Promise<void> {
    await signIn('auth.claim', { code: location.hash.slice(1) });
    redirect('');
  }

  return (
    <Sheet title="Bring your games here" picture={<HoppingMarks />}>
      <p class="centred">This link brings a guest’s games and achievements to this browser. It works once.</p>
      {me && (
        <p class="aside warning" role="note">
          This browser plays as{' '}
          <b>
            <bdi>{me.name}</bdi>
          </b>{' '}
          now.{' '}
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
      <Problem text={problem} />
      <button type="button" class="button primary large" aria-disabled={busy} onClick={() => attempt(claim)}>
        Bring my games
      </button>
      <Link to="" class="more">
        Not now
      </Link>
    </Sheet>
  );
}
