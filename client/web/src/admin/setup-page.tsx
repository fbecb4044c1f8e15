import { useState } from 'preact/hooks';
import { redirect } from '../browser/address';
import { remember } from '../browser/storage';
import { Form } from '../forms/form';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { refusalOf } from '../net/refusal';
import { server } from '../net/server';
import { atSignIn, requestAsUser, resume, user } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { BoldName } from '../profile/player';
import { NameField, NewCodeOffer, NewPasswordField, RecoveryCode } from '../sign-in/parts';
import { useCodeInLink, useSecret } from '../sign-in/secret';
import { signUp, UnansweredSignUp } from '../sign-in/sign-up-once';
import { MoreLink, PrimaryLink } from '../ui/link';
import { CardPage, Loading, Logo, MessagePage } from '../ui/page';

/** Where the link leads that a server prints while it has no admin. */
export default function SetupPage() {
  const code = useCodeInLink('setup-code');
  return <Setup key={code} code={code} />;
}

function Setup({ code }: { code: string }) {
  const [recoveryCode, setRecoveryCode] = useSecret();
  const [used, setUsed] = useState(false);
  const me = user.value;
  const isAdmin = atSignIn.value?.admin;

  /** `task` resolves to whether it made an admin, and is refused with `ifUsed` if the code is no good. */
  async function spendCode(ifUsed: string, task: () => Promise<boolean>): Promise<void> {
    try {
      setUsed(!(await task()));
    } catch (caught) {
      if (refusalOf(caught).code !== ifUsed) throw caught;
      setUsed(true);
    }
    remember('setup-code', null);
  }

  // Where anyone may sign up, a used code makes an ordinary account.
  const register = (field: (name: string) => string) =>
    spendCode('forbidden', async () => {
      const account = await signUp(field('name'), field('new_password'), code);
      setRecoveryCode(account.recovery_code);
      return Boolean(account.admin);
    });

  const claim = () =>
    spendCode('not_found', async () => {
      await requestAsUser('admin.claim', { code });
      await resume();
      redirect('admin');
      return true;
    });

  if (recoveryCode) {
    const news = isAdmin ? t('You are this server’s admin.') : t('Your account is ready, but it is not an admin’s.');
    const onDone = () => (isAdmin ? redirect('admin') : setRecoveryCode(undefined));
    return <RecoveryCode code={recoveryCode} news={news} onDone={onDone} />;
  }
  if (me === undefined) return <Loading text={t('Loading your account…')} />;
  if (isAdmin) {
    return (
      <CardPage title={t('You are an admin already')}>
        <NewCodeOffer />
        <PrimaryLink to="admin">{t('Run this server')}</PrimaryLink>
      </CardPage>
    );
  }
  if (used) {
    return (
      <MessagePage title={t('That link has been used')}>
        {t(
          'Or it has expired: it works for 30 minutes. Until the server has had an admin, it prints a new one at each start. An admin can make you one too.',
        )}
      </MessagePage>
    );
  }
  if (!code) {
    return (
      <MessagePage title={t('That link is not whole')}>
        {t('Copy all of the link that the server printed, and open it.')}
      </MessagePage>
    );
  }

  const isPerson = me?.kind === 'person';
  return (
    <CardPage title={t('Become the admin')} picture={<Logo />}>
      <p class="centred">
        {rich('{server} is running. Its admin looks after the players and their games. This link works once.', {
          server: server.value.name,
        })}
      </p>
      {isPerson ? (
        <Form submit={t('Make me the admin')} onSubmit={claim}>
          <p class="aside centred">{rich('You are signed in as {name}.', { name: <BoldName name={me.name} /> })}</p>
        </Form>
      ) : (
        <Form submit={t('Sign up as the admin')} onSubmit={register}>
          <UnansweredSignUp />
          <NameField hint={t('Players can see it.')} />
          <NewPasswordField label={t('Password')} />
        </Form>
      )}
      <MoreLink to={signInPath()}>{isPerson ? t('Use another account') : t('I already have an account')}</MoreLink>
    </CardPage>
  );
}
