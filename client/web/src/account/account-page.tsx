import { redirect } from '../browser/address';
import { PupilAccount } from '../classes/cards/pupil-account';
import { TaskButton } from '../forms/attempt';
import { Form } from '../forms/form';
import { t } from '../language/messages';
import { takesSignUps } from '../net/server';
import { roles, signOut, user } from '../net/session';
import { mayLeaveClock } from '../play/other-clock';
import { HiddenNameField, NewPasswordField, PasswordField, RecoveryCode } from '../sign-in/parts';
import { changePassword } from '../sign-in/password';
import { useSecret } from '../sign-in/secret';
import { ButtonLink, Link } from '../ui/link';
import { CardPage, Loading } from '../ui/page';
import { Blocked } from './blocked';
import { GuestLink } from './guest-link';
import { OwnData } from './own-data';

export default function AccountPage() {
  const [code, setCode] = useSecret();
  const me = user.value;
  if (code) {
    const news = t('Your password is changed, and any earlier code no longer works.');
    return <RecoveryCode code={code} news={news} onDone={() => setCode(null)} />;
  }
  if (me === undefined) return <Loading text={t('Loading your account…')} />;
  if (me && roles.value.managed) return <PupilAccount name={me.name} />;
  if (me?.kind === 'person') return <Member key={me.name} name={me.name} onNewCode={setCode} />;
  return (
    <CardPage title={t('Your account')} heading={me ? <bdi>{me.name}</bdi> : t('You are signed out')}>
      <p class="centred">
        {me && `${t('You are playing as a guest, in this browser only.')} `}
        {takesSignUps()
          ? t('Sign up to pick a name and keep your games on any device.')
          : t('Whoever runs this server can give you an account.')}
      </p>
      {takesSignUps() && (
        <Link to="signup" class="button primary large">
          {t('Sign up')}
        </Link>
      )}
      <ButtonLink to="signin">{t('I already have an account')}</ButtonLink>
      {me && (
        <>
          <GuestLink />
          <Blocked />
          <OwnData />
        </>
      )}
    </CardPage>
  );
}

function Member({ name, onNewCode }: { name: string; onNewCode(code: string): void }) {
  async function change(field: (name: string) => string): Promise<void> {
    onNewCode(await changePassword(name, field('password'), field('new_password')));
  }

  async function leave(): Promise<void> {
    if (!(await mayLeaveClock(t('Sign out during a game?'), t('Sign out anyway')))) return;
    await signOut('auth.logout', {});
    redirect('');
  }

  return (
    <CardPage title={t('Your account')} heading={<bdi>{name}</bdi>}>
      <ButtonLink to="account/code">{t('Get a new recovery code')}</ButtonLink>
      <TaskButton task={leave}>{t('Sign out')}</TaskButton>
      <hr />
      <h2>{t('Change your password')}</h2>
      <p class="quiet">{t('This signs you out on your other devices, and gives you a new recovery code.')}</p>
      <Form submit={t('Change password')} onSubmit={change}>
        <HiddenNameField name={name} />
        <PasswordField label={t('Current password')} />
        <NewPasswordField label={t('New password')} />
      </Form>
      <Blocked />
      <OwnData />
    </CardPage>
  );
}
