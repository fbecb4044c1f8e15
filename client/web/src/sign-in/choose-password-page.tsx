import { useState } from 'preact/hooks';
import { Form } from '../forms/form';
import { t } from '../language/messages';
import { rich } from '../language/rich';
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
  if (code) return <AccountRegained code={code} news={t('Your password is set.')} />;
  if (account === undefined) return <Loading text={t('Loading your account…')} />;
  if (account?.user.kind !== 'person') {
    return (
      <MessagePage title={t('You are signed out')}>
        {t('If you have just chosen a password, sign in with it.')}
      </MessagePage>
    );
  }
  if (!account.temporary_password) {
    return (
      <CardPage title={t('Your password is set')}>
        <NewCodeOffer />
        <Button look="primary" onClick={goToNextPath}>
          {t('Carry on')}
        </Button>
      </CardPage>
    );
  }
  const { name } = account.user;

  async function choose(field: (name: string) => string): Promise<void> {
    setCode(await changePassword(name, given || field('password'), field('new_password')));
  }

  return (
    <CardPage title={t('Choose your own password')}>
      <p class="centred">
        {account.has_classes
          ? rich('The password of {name} is a temporary one.', { name: <BoldName name={name} /> })
          : rich('An admin has reset the password of {name}.', { name: <BoldName name={name} /> })}{' '}
        {t('Choose one that only you know. You then get a new recovery code.')}
      </p>
      <Form key={name} submit={t('Set my password')} onSubmit={choose}>
        <HiddenNameField name={name} />
        {!given && <PasswordField label={t('The password you were given')} />}
        <NewPasswordField label={t('New password')} />
      </Form>
      <MoreLink to="account">{t('Not you? Sign out on the account page')}</MoreLink>
    </CardPage>
  );
}
