import { useState } from 'preact/hooks';
import { Form } from '../forms/form';
import { atSignIn } from '../net/session';
import { BoldName } from '../profile/player';
import { Button } from '../ui/button';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, MessagePage } from '../ui/page';
import { goToNextPath, HiddenNameField, NewCodeOffer, NewPasswordField, PasswordField } from './parts';
import { changePassword, takeTypedPassword } from './password';
import { AccountRegained } from './regained';
import { useSecret } from './secret';

/** Follows a sign-in with a password that an admin has reset, or that a released pupil was given. */
export default function ChoosePasswordPage() {
  const [given] = useState(takeTypedPassword);
  const [code, setCode] = useSecret();
  const account = atSignIn.value;
  if (code) return <AccountRegained code={code} news="Your password is set." />;
  if (account === undefined) return <Loading what="your account" />;
  if (account?.user.kind !== 'person') {
    return <MessagePage title="You are signed out">If you have just chosen a password, sign in with it.</MessagePage>;
  }
  if (!account.temporary_password) {
    return (
      <CardPage title="Your password is set">
        <NewCodeOffer />
        <Button look="primary" onClick={goToNextPath}>
          Carry on
        </Button>
      </CardPage>
    );
  }
  const { name } = account.user;

  async function choose(field: (name: string) => string): Promise<void> {
    setCode(await changePassword(name, given || field('password'), field('new_password')));
  }

  return (
    <CardPage title="Choose your own password">
      <p class="centred">
        {account.has_classes ? (
          <>
            The password of <BoldName name={name} /> is a temporary one.
          </>
        ) : (
          <>
            An admin has reset the password of <BoldName name={name} />.
          </>
        )}{' '}
        Choose one that only you know. You then get a new recovery code.
      </p>
      <Form key={name} submit="Set my password" onSubmit={choose}>
        <HiddenNameField name={name} />
        {!given && <PasswordField label="The password you were given" />}
        <NewPasswordField label="New password" />
      </Form>
      <MoreLink to="account">Not you? Sign out on the account page</MoreLink>
    </CardPage>
  );
}
