import { redirect } from '../browser/address';
import { PupilAccount } from '../classes/cards/pupil-account';
import { TaskButton } from '../forms/attempt';
import { Form } from '../forms/form';
import { takesSignUps } from '../net/server';
import { roles, signOut, user } from '../net/session';
import { mayLeaveClock } from '../play/other-clock';
import { HiddenNameField, NewPasswordField, PasswordField, RecoveryCode } from '../sign-in/parts';
import { changePassword } from '../sign-in/password';
import { useSecret } from '../sign-in/secret';
import { ButtonLink, Link } from '../ui/link';
import { CardPage, Loading } from '../ui/page';
import { Blocked } from './blocked';
import { GuestLink } from './guest-link';
import { OwnData } from './own-data';

export default function AccountPage() {
  const [code, setCode] = useSecret();
  const me = user.value;
  if (code) {
    const news = 'Your password is changed, and any earlier code no longer works.';
    return <RecoveryCode code={code} news={news} onDone={() => setCode(null)} />;
  }
  if (me === undefined) return <Loading what="your account" />;
  if (me && roles.value.managed) return <PupilAccount name={me.name} />;
  if (me?.kind === 'person') return <Member key={me.name} name={me.name} onNewCode={setCode} />;
  return (
    <CardPage title="Your account" heading={me ? <bdi>{me.name}</bdi> : 'You are signed out'}>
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
      <ButtonLink to="signin">I already have an account</ButtonLink>
      {me && (
        <>
          <GuestLink />
          <Blocked />
          <OwnData />
        </>
      )}
    </CardPage>
  );
}

function Member({ name, onNewCode }: { name: string; onNewCode(code: string): void }) {
  async function change(field: (name: string) => string): Promise<void> {
    onNewCode(await changePassword(name, field('password'), field('new_password')));
  }

  async function leave(): Promise<void> {
    if (!(await mayLeaveClock('Sign out during a game?', 'Sign out anyway'))) return;
    await signOut('auth.logout', {});
    redirect('');
  }

  return (
    <CardPage title="Your account" heading={<bdi>{name}</bdi>}>
      <ButtonLink to="account/code">Get a new recovery code</ButtonLink>
      <TaskButton task={leave}>Sign out</TaskButton>
      <hr />
      <h2>Change your password</h2>
      <p class="quiet">This signs you out on your other devices, and gives you a new recovery code.</p>
      <Form submit="Change password" onSubmit={change}>
        <HiddenNameField name={name} />
        <PasswordField label="Current password" />
        <NewPasswordField label="New password" />
      </Form>
      <Blocked />
      <OwnData />
    </CardPage>
  );
}
