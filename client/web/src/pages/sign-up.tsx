import { useState } from 'preact/hooks';
import { moveOn, NameField, NewPasswordField, RecoveryCode, WayIn } from '../account/parts';
import { signIn, user } from '../net/session';
import { Form } from '../ui/form';
import { Sheet } from '../ui/sheet';

export function SignUpPage() {
  const [code, setCode] = useState<string>();

  async function register(field: (name: string) => string): Promise<void> {
    const account = await signIn('auth.register', { name: field('name'), password: field('new_password') });
    setCode(account.recovery_code);
  }

  if (code) return <RecoveryCode code={code} news="Your account is ready." onDone={moveOn} />;
  return (
    <Sheet title="Sign up">
      <p class="centred quiet">
        {user.value?.kind === 'guest' ? 'Pick a name and keep your games.' : 'Pick a name and play from any device.'} No
        e-mail address needed.
      </p>
      <Form submit="Sign up" onSubmit={register}>
        <NameField hint="Everyone can see it, so a nickname is best." />
        <NewPasswordField label="Password" />
      </Form>
      <p class="centred">
        Have an account? <WayIn page="signin">Sign in</WayIn>
      </p>
    </Sheet>
  );
}
