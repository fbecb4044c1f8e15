import { Form } from '../forms/form';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { atSignIn, requestAsUser, resume, user } from '../net/session';
import { Button } from '../ui/button';
import { MoreLink } from '../ui/link';
import { CardPage, Loading, MessagePage } from '../ui/page';
import { goToNextPath, HiddenNameField, PasswordField, RecoveryCode } from './parts';
import { useSecret } from './secret';
import { expectingCode, noteCodeSaved } from './unsaved-codes';

/** For a player who did not get to save their recovery code, or has lost it. */
export default function RecoveryCodePage() {
  const [code, setCode] = useSecret();
  const me = user.value;
  if (me === undefined) return <Loading text={t('Loading your account…')} />;
  if (me?.kind !== 'person') {
    return (
      <MessagePage title={t('You are not signed in')}>
        {t('Only an account with a password has a recovery code.')}
      </MessagePage>
    );
  }
  const { name } = me;
  const lacksCode = atSignIn.value?.lacks_recovery_code;

  async function replace(field: (name: string) => string): Promise<void> {
    const request = () => requestAsUser('account.new_recovery_code', { password: field('password') });
    setCode((await expectingCode(name, request)).recovery_code);
    if (lacksCode) resume();
  }

  function decline(): void {
    noteCodeSaved(name);
    goToNextPath();
  }

  if (code) return <RecoveryCode code={code} news={t('Any earlier code no longer works.')} onDone={goToNextPath} />;
  return (
    <CardPage title={t('Your recovery code')} heading={rich('You are signed in as {name}', { name })}>
      <p class="centred">
        {t(
          'Your recovery code is the only way back in if you forget your password. If you have not saved it, get a new one.',
        )}
      </p>
      <Form key={name} submit={t('Get a new recovery code')} onSubmit={replace}>
        <HiddenNameField name={name} />
        <PasswordField label={t('Your password')} />
      </Form>
      <Button onClick={decline}>{lacksCode ? t('Not now') : t('I have my code')}</Button>
      <MoreLink to="account">{t('Not you? Sign out on the account page')}</MoreLink>
    </CardPage>
  );
}
