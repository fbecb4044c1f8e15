import { redirect, withQuery } from '../browser/address';
import { Form } from '../forms/form';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { server, takesSignUps } from '../net/server';
import { BoldName } from '../profile/player';
import { ButtonLink } from '../ui/link';
import { CardPage } from '../ui/page';
import { GuestWarning, goToNextPath, mayLeaveGuest, NameField, nextPath, PasswordField, SignInLink } from './parts';
import { keepTypedPassword, logIn } from './password';
import { hasUnsavedCode } from './unsaved-codes';

async function submit(field: (name: string) => string): Promise<void> {
  if (!(await mayLeaveGuest())) return;
  const account = await logIn(field('name'), field('password'));
  const next = { next: nextPath() };
  if (account.temporary_password) {
    keepTypedPassword(field('password'));
    redirect(withQuery('account/password', next));
  } else if (hasUnsavedCode(account.user.name)) {
    redirect(withQuery('account/code', next));
  } else goToNextPath();
}

/** Says why the player may have been led here. */
function Welcome() {
  const { name, guests, private: isPrivate } = server.value;
  if (guests && !isPrivate) return null;
  return (
    <p class="centred">
      {rich('Welcome to {server}!', { server: <BoldName name={name} /> })}{' '}
      {isPrivate ? t('Its players and games are private.') : t('Everyone here has an account.')}{' '}
      {guests ? t('Sign in to see them.') : t('Sign in to play.')}
    </p>
  );
}

export default function SignInPage() {
  return (
    <CardPage title={t('Sign in')}>
      <Welcome />
      <GuestWarning />
      <Form submit={t('Sign in')} onSubmit={submit}>
        <NameField />
        <PasswordField label={t('Password')} />
      </Form>
      <ButtonLink to="card">{t('I have a card')}</ButtonLink>
      <p class="centred">
        {t('New here?')}{' '}
        {takesSignUps() ? (
          <SignInLink page="signup">{t('Sign up')}</SignInLink>
        ) : (
          t('Ask whoever runs this server for an account.')
        )}
      </p>
      <p class="centred">
        <SignInLink page="recover">{t('Forgot your password?')}</SignInLink>
      </p>
    </CardPage>
  );
}
