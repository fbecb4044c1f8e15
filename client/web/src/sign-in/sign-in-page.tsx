import { redirect, withQuery } from '../browser/address';
import { Form } from '../forms/form';
import { server, takesSignUps } from '../net/server';
import { BoldName } from '../profile/player';
import { ButtonLink } from '../ui/link';
import { CardPage } from '../ui/page';
import { GuestWarning, goToNextPath, mayLeaveGuest, NameField, nextPath, PasswordField, SignInLink } from './parts';
import { keepTypedPassword, logIn } from './password';
import { hasUnsavedCode } from './unsaved-codes';

async function submit(field: (name: string) => string): Promise<void> {
  if (!(await mayLeaveGuest())) return;
  const account = await logIn(field('name'), field('password'));
  const next = { next: nextPath() };
  if (account.temporary_password) {
    keepTypedPassword(field('password'));
    redirect(withQuery('account/password', next));
  } else if (hasUnsavedCode(account.user.name)) {
    redirect(withQuery('account/code', next));
  } else goToNextPath();
}

/** Says why the player may have been led here. */
function Welcome() {
  const { name, guests, private: isPrivate } = server.value;
  if (guests && !isPrivate) return null;
  return (
    <p class="centred">
      Welcome to <BoldName name={name} />!{' '}
      {isPrivate ? 'Its players and games are private.' : 'Everyone here has an account.'}{' '}
      {guests ? 'Sign in to see them.' : 'Sign in to play.'}
    </p>
  );
}

export default function SignInPage() {
  return (
    <CardPage title="Sign in">
      <Welcome />
      <GuestWarning />
      <Form submit="Sign in" onSubmit={submit}>
        <NameField />
        <PasswordField label="Password" />
      </Form>
      <ButtonLink to="card">I have a card</ButtonLink>
      <p class="centred">
        New here?{' '}
        {takesSignUps() ? (
          <SignInLink page="signup">Sign up</SignInLink>
        ) : (
          'Ask whoever runs this server for an account.'
        )}
      </p>
      <p class="centred">
        <SignInLink page="recover">Forgot your password?</SignInLink>
      </p>
    </CardPage>
  );
}
