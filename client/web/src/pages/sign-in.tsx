import { GuestWarning, moveOn, NameField, WayIn } from '../account/parts';
import { signIn } from '../net/session';
import { Field, Form } from '../ui/form';
import { Sheet } from '../ui/sheet';

async function logIn(field: (name: string) => string): Promise<void> {
  await signIn('auth.login', { name: field('name'), password: field('password') });
  moveOn();
}

export function SignInPage() {
  return (
    <Sheet title="Sign in">
      <GuestWarning />
      <Form submit="Sign in" onSubmit={logIn}>
        <NameField />
        <Field name="password" label="Password" secret autocomplete="current-password" />
      </Form>
      <p class="centred">
        New here? <WayIn page="signup">Sign up</WayIn>
      </p>
      <p class="centred">
        <WayIn page="recover">Forgot your password?</WayIn>
      </p>
    </Sheet>
  );
}
