import { redirect, withQuery } from '../browser/address';
import { recall } from '../browser/storage';
import { server, takesSignUps } from '../net/server';
import { Field, Form } from '../ui/form';
import { Sheet } from '../ui/page';
import { GuestWarning, mayLeaveGuest, moveOn, NameField, nextPath, WayIn } from './parts';
import { logIn, passOn } from './password';

async function submit(field: (name: string) => string): Promise<void> {
  if (!(await mayLeaveGuest())) return;
  const unanswered = recall('signing-up')?.trim();
  const account = await logIn(field('name'), field('password'));
  const next = { next: nextPath() };
  if (account.temporary_password) {
    passOn(field('password'));
    redirect(withQuery('account/password', next));
  } else if (unanswered === account.user.name) {
    // The recovery code went with the answer to their sign-up.
    redirect(withQuery('account/code', next));
  } else moveOn();
}

/** Says why the player may have been led here. */
function Welcome() {
  const { name, guests, private: isPrivate } = server.value;
  if (guests && !isPrivate) return null;
  return (
    <p class="centred">
      Welcome to{' '}
      <b>
        <bdi>{name}</bdi>
      </b>
      ! {isPrivate ? 'Its players and games are private.' : 'Everyone here has an account.'}{' '}
      {guests ? 'Sign in to see them.' : 'Sign in to play.'}
    </p>
  );
}

export function SignInPage() {
  return (
    <Sheet title="Sign in">
      <Welcome />
      <GuestWarning />
      <Form submit="Sign in" onSubmit={submit}>
        <NameField />
        <Field name="password" label="Password" secret autocomplete="current-password" />
      </Form>
      <p class="centred">
        New here?{' '}
        {takesSignUps() ? <WayIn page="signup">Sign up</WayIn> : 'Ask whoever runs this server for an account.'}
      </p>
      <p class="centred">
        <WayIn page="recover">Forgot your password?</WayIn>
      </p>
    </Sheet>
  );
}
