import { Refusal, refusalOf } from '../net/refusal';
import { signIn } from '../net/session';
import { Field, Form } from '../ui/form';
import { CardPage } from '../ui/page';
import {
  GuestWarning,
  goToNextPath,
  mayLeaveGuest,
  NameField,
  NewCodeOffer,
  NewPasswordField,
  RecoveryCode,
} from './parts';
import { useSecret } from './secret';

export default function RecoverPage() {
  const [code, setCode] = useSecret();

  async function recover(field: (name: string) => string): Promise<void> {
    if (!(await mayLeaveGuest())) return;
    const account = await signIn('auth.recover', {
      name: field('name'),
      recovery_code: field('code'),
      new_password: field('new_password'),
    }).catch((caught) => {
      if (refusalOf(caught).code !== 'offline') throw caught;
      throw new Refusal(
        'offline',
        'The server did not answer. If your code is refused now, sign in with the new password.',
      );
    });
    setCode(account.recovery_code);
  }

  if (code)
    return <RecoveryCode code={code} news="You are back in, and your old code is used up." onDone={goToNextPath} />;
  return (
    <CardPage title="Forgot your password?">
      <p class="centred quiet">
        Set a new one with the recovery code that you saved. If you have none, ask this server’s admin. If you own bots,
        give each a new token afterwards, on the page for bots.
      </p>
      <GuestWarning />
      <NewCodeOffer />
      <Form submit="Set new password" faults={{ bad_credentials: 'code' }} onSubmit={recover}>
        <NameField />
        <Field name="code" label="Recovery code" autocomplete="off" placeholder="XXXX-XXXX-XXXX-XXXX-XXXX" />
        <NewPasswordField label="New password" />
      </Form>
    </CardPage>
  );
}
