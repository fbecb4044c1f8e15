import { redirect } from '../browser/address';
import { takesSignUps } from '../net/server';
import { atSignIn, signOut, user } from '../net/session';
import { mayLeaveClock } from '../play/other-clock';
import { profilePath } from '../profile/player-link';
import { NewPasswordField, RecoveryCode } from '../sign-in/parts';
import { changePassword } from '../sign-in/password';
import { useSecret } from '../sign-in/secret';
import { Problem, useAttempt } from '../ui/attempt';
import { Field, Form } from '../ui/form';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { Loading, Sheet } from '../ui/page';
import { Blocked } from './blocked';
import { CarryLink } from './guest-link';
import { OwnData } from './own-data';

export function AccountPage() {
  const [code, setCode] = useSecret();
  const me = user.value;
  if (code) {
    const news = 'Your password is changed, and any earlier code no longer works.';
    return <RecoveryCode code={code} news={news} onDone={() => setCode(null)} />;
  }
  if (me === undefined) return <Loading what="your account" />;
  if (me?.kind === 'person') return <Member key={me.name} name={me.name} onNewCode={setCode} />;
  return (
    <Sheet title="Your account" heading={me ? <bdi>{me.name}</bdi> : 'You are signed out'}>
      <p class="centred">
        {me && 'You are playing as a guest, in this browser only. '}
        {takesSignUps()
          ? 'Sign up to pick a name and keep your games on any device.'
          : 'Whoever runs this server can give you an account.'}
      </p>
      {takesSignUps() && (
        <Link to="signup" class="button primary large">
          Sign up
        </Link>
      )}
      <Link to="signin" class="button">
        I already have an account
      </Link>
      {me && (
        <>
          <OwnPages name={me.name} />
          <CarryLink />
          <Blocked />
          <OwnData />
        </>
      )}
    </Sheet>
  );
}

function OwnPages({ name }: { name: string }) {
  return (
    <div class="actions">
      <Link to={profilePath(name)} class="button">
        <Icon name="person" />
        My profile
      </Link>
      <Link to="rewards" class="button">
        <Icon name="gift" />
        My rewards
      </Link>
    </div>
  );
}

function Member({ name, onNewCode }: { name: string; onNewCode(code: string): void }) {
  const { attempt, busy, problem } = useAttempt();

  async function change(field: (name: string) => string): Promise<void> {
    onNewCode(await changePassword(name, field('password'), field('new_password')));
  }

  async function leave(): Promise<void> {
    if (!(await mayLeaveClock('Sign out during a game?', 'Sign out anyway'))) return;
    await signOut('auth.logout', {});
    redirect('');
  }

  return (
    <Sheet title="Your account" heading={<bdi>{name}</bdi>}>
      {atSignIn.value?.admin && (
        <Link to="admin" class="button primary">
          <Icon name="chart" />
          Run this server
        </Link>
      )}
      <OwnPages name={name} />
      <Link to="account/code" class="button">
        Get a new recovery code
      </Link>
      <button type="button" class="button" aria-disabled={busy} onClick={() => attempt(leave)}>
        Sign out
      </button>
      <Problem text={problem} />
      <hr />
      <h2>Change your password</h2>
      <p class="quiet">This signs you out on your other devices, and gives you a new recovery code.</p>
      <Form submit="Change password" onSubmit={change}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autocomplete="username" value={name} />
        <Field name="password" label="Current password" secret autocomplete="current-password" />
        <NewPasswordField label="New password" />
      </Form>
      <Blocked />
      <OwnData />
    </Sheet>
  );
}
