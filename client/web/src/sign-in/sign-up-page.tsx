import { remember } from '../browser/storage';
import { Form } from '../forms/form';
import { t } from '../language/messages';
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
      {t('Have an account?')} <SignInLink page="signin">{t('Sign in')}</SignInLink>
    </p>
  );
  if (code) return <RecoveryCode code={code} news={t('Your account is ready.')} onDone={goToNextPath} />;
  if (user.value === undefined) return <Loading text={t('Loading your account…')} />;
  if (user.value?.kind === 'person') return <RecoveryCodePage />;
  if (!takesSignUps()) {
    return (
      <CardPage title={t('Sign-ups are closed')}>
        <p class="centred">{t('Ask whoever runs this server for an account.')}</p>
        {signInInstead}
      </CardPage>
    );
  }
  return (
    <CardPage title={t('Sign up')}>
      <p class="centred quiet">
        {user.value?.kind === 'guest'
          ? t('Pick a name and keep your games.')
          : t('Pick a name and play from any device.')}{' '}
        {t('No e-mail address needed.')}
      </p>
      <UnansweredSignUp />
      <Form submit={t('Sign up')} onSubmit={register}>
        <InvitationField code={invitation} />
        <NameField hint={t('Everyone can see it, so a nickname is best.')} />
        <NewPasswordField label={t('Password')} />
      </Form>
      {signInInstead}
    </CardPage>
  );
}
