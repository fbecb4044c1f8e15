import { useLayoutEffect } from 'preact/hooks';
import { decoded, readdress } from '../../browser/address';
import { Problem, TaskButton, useAttempt } from '../../forms/attempt';
import { Form } from '../../forms/form';
import { t } from '../../language/messages';
import { rich } from '../../language/rich';
import { away } from '../../net/away';
import { user } from '../../net/session';
import { BoldName } from '../../profile/player';
import { MoreLink } from '../../ui/link';
import { CardPage, HoppingMarks } from '../../ui/page';
import { CARD_FAULTS, CardField, codeIn } from './code-field';
import { askAndSignOut, signInByCard } from './session';

/** No card works without the server, so the next child would go on to play under this name. */
function StillSignedIn({ name }: { name: string }) {
  return (
    <>
      <p class="aside centred">
        {rich('{name} is signed in here now.', { name: <BoldName name={name} /> })}{' '}
        {away.value ? t('If that is not you, sign them out before you play.') : t('Your card signs them out.')}
      </p>
      {away.value && <TaskButton task={askAndSignOut}>{t('Sign them out')}</TaskButton>}
    </>
  );
}

export function CardSignInPage() {
  const { attempt, dismiss, busy, problem } = useAttempt();
  useLayoutEffect(() => {
    function takeScanned(): void {
      const code = decoded(location.hash.slice(1));
      if (!code) return;
      readdress('card');
      attempt(() => signInByCard(code));
    }
    takeScanned();
    addEventListener('hashchange', takeScanned);
    return () => removeEventListener('hashchange', takeScanned);
  }, []);

  function submit(field: (name: string) => string): Promise<unknown> {
    dismiss();
    return signInByCard(codeIn(field('card')));
  }

  if (busy) return <CardPage title={t('Signing you in…')} picture={<HoppingMarks />} />;
  return (
    <CardPage title={t('Sign in with your card')} picture={<HoppingMarks />} look="card-sign-in">
      <Problem text={problem} />
      <p class="centred">{t('Open the camera app and point it at the square on your card. Or type the code here.')}</p>
      <Form submit={t('Sign in')} faults={CARD_FAULTS} onSubmit={submit}>
        <CardField />
      </Form>
      {user.value?.kind === 'person' && <StillSignedIn name={user.value.name} />}
      <MoreLink to="signin">{t('I have a password')}</MoreLink>
    </CardPage>
  );
}
