import { useState } from 'preact/hooks';
import { atSignIn } from '../net/session';
import { Field, Form } from '../ui/form';
import { Link } from '../ui/link';
import { DeadEnd, Loading, Sheet } from '../ui/page';
import { moveOn, NewCodeOffer, NewPasswordField, RecoveryCode } from './parts';
import { changePassword, takePassedOn } from './password';
import { useSecret } from './secret';

/** Follows a sign-in with a password that an admin has reset. */
export function ChoosePasswordPage() {
  const [given] = useState(takePassedOn);
  const [code, setCode] = useSecret();
  const account = atSignIn.value;
  if (code) return <RecoveryCode code={code} news="Your password is set." onDone={moveOn} />;
  if (account === undefined) return <Loading what="your account" />;
  if (account?.user.kind !== 'person') {
    return <DeadEnd title="You are signed out">If you have just chosen a password, sign in with it.</DeadEnd>;
  }
  if (!account.temporary_password) {
    return (
      <Sheet title="Your password is set">
        <NewCodeOffer />
        <button type="button" class="button primary" onClick={moveOn}>
          Carry on
        </button>
      </Sheet>
    );
  }
  const { name } = account.user;

  async function choose(field: (name: string) => string): Promise<void> {
    setCode(await changePassword(name, given || field('password'), field('new_password')));
  }

  return (
    <Sheet title="Choose your own password">
      <p class="centred">
        An admin has reset the password of{' '}
        <b>
          <bdi>{name}</bdi>
        </b>
        . Choose one that only you know. You then get a new recovery code.
      </p>
      <Form key={name} submit="Set my password" onSubmit={choose}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autocomplete="username" value={name} />
        {!given && <Field name="password" label="The password you were given" secret autocomplete="current-password" />}
        <NewPasswordField label="New password" />
      </Form>
      <Link to="account" class="more">
        Not you? Sign out on the account page
      </Link>
    </Sheet>
  );
}
