import { useLayoutEffect } from 'preact/hooks';
import { decoded, readdress } from '../../browser/address';
import { Problem, useAttempt } from '../../forms/attempt';
import { Field, Form } from '../../forms/form';
import { user } from '../../net/session';
import { BoldName } from '../../profile/player';
import { MoreLink } from '../../ui/link';
import { CardPage, HoppingMarks } from '../../ui/page';
import { signInByCard } from './session';

/** A scanner that acts as a keyboard types the whole link. */
const codeIn = (typed: string) => typed.slice(typed.indexOf('#') + 1);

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

  if (busy) return <CardPage title="Signing you in…" picture={<HoppingMarks />} />;
  return (
    <CardPage title="Sign in with your card" picture={<HoppingMarks />} look="card-sign-in">
      <Problem text={problem} />
      <p class="centred">Point this device’s camera at the square on your card, or type the card’s code.</p>
      <Form submit="Sign in" faults={{ bad_credentials: 'card', bad_request: 'card' }} onSubmit={submit}>
        <Field name="card" label="The code on your card" placeholder="XXXX-XXXX-XXXX" autocapitalize="characters" />
      </Form>
      {user.value?.kind === 'person' && (
        <p class="aside centred">
          <BoldName name={user.value.name} /> is signed in here now. Your card signs them out.
        </p>
      )}
      <MoreLink to="signin">I have a password</MoreLink>
    </CardPage>
  );
}
