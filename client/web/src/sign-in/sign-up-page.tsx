import { remember } from '../browser/storage';
import { Form } from '../forms/form';
import { takesSignUps } from '../net/server';
import { user } from '../net/session';
import { CardPage, Loading } from '../ui/page';
import { goToNextPath, InvitationField, NameField, NewPasswordField, RecoveryCode, SignInLink } from './parts';
import RecoveryCodePage from './recovery-code-page';
import { useCodeInLink, useSecret } from './secret';
import { signUp, UnansweredSignUp } from './sign-up-once';

export default function SignUpPage() {
  const [code, setCode] = useSecret();
  const invitation = useCodeInLink('invitation-code');

  async function register(field: (name: string) => string): Promise<void> {
    const account = await signUp(field('name'), field('new_password'), field('code') || null);
    remember('invitation-code', null);
    setCode(account.recovery_code);
  }

  const signInInstead = (
    <p class="centred">
      Have an account? <SignInLink page="signin">Sign in</SignInLink>
    </p>
  );
  if (code) return <RecoveryCode code={code} news="Your account is ready." onDone={goToNextPath} />;
  if (user.value === undefined) return <Loading what="your account" />;
  if (user.value?.kind === 'person') return <RecoveryCodePage />;
  if (!takesSignUps()) {
    return (
      <CardPage title="Sign-ups are closed">
        <p class="centred">Ask whoever runs this server for an account.</p>
        {signInInstead}
      </CardPage>
    );
  }
  return (
    <CardPage title="Sign up">
      <p class="centred quiet">
        {user.value?.kind === 'guest' ? 'Pick a name and keep your games.' : 'Pick a name and play from any device.'} No
        e-mail address needed.
      </p>
      <UnansweredSignUp />
      <Form submit="Sign up" onSubmit={register}>
        <InvitationField code={invitation} />
        <NameField hint="Everyone can see it, so a nickname is best." />
        <NewPasswordField label="Password" />
      </Form>
      {signInInstead}
    </CardPage>
  );
}
