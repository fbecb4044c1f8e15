import { Field, Form } from '../forms/form';
import { asPrinted } from '../games/codes';
import { t } from '../language/messages';
import { Refusal, refusalOf } from '../net/refusal';
import { signIn } from '../net/session';
import { CardPage } from '../ui/page';
import { GuestWarning, mayLeaveGuest, NameField, NewCodeOffer, NewPasswordField } from './parts';
import { AccountRegained } from './regained';
import { useSecret } from './secret';
import { expectingCode, noteCodeUnsaved } from './unsaved-codes';

export default function RecoverPage() {
  const [code, setCode] = useSecret();

  async function recover(field: (name: string) => string): Promise<void> {
    if (!(await mayLeaveGuest())) return;
    const fields = {
      name: field('name'),
      recovery_code: asPrinted(field('code')),
      new_password: field('new_password'),
    };
    const account = await expectingCode(fields.name, () => signIn('auth.recover', fields)).catch((caught) => {
      if (refusalOf(caught).code !== 'offline') throw caught;
      throw new Refusal(
        'offline',
        t('The server did not answer. If your code is refused now, sign in with the new password.'),
      );
    });
    // The server also takes spellings of the name that this page cannot match.
    noteCodeUnsaved(account.user.name);
    setCode(account.recovery_code);
  }

  if (code) return <AccountRegained code={code} news={t('You are back in, and your old code is used up.')} />;
  return (
    <CardPage title={t('Forgot your password?')}>
      <p class="centred quiet">
        {t('Set a new one with the recovery code that you saved. If you have none, ask this server’s admin.')}
      </p>
      <GuestWarning />
      <NewCodeOffer />
      <Form submit={t('Set new password')} faults={{ bad_credentials: 'code' }} onSubmit={recover}>
        <NameField />
        {/* as is: the shape of a code */}
        <Field name="code" label={t('Recovery code')} secret masked={false} placeholder="XXXX-XXXX-XXXX-XXXX-XXXX" />
        <NewPasswordField label={t('New password')} />
      </Form>
    </CardPage>
  );
}
