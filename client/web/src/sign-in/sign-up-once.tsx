// A sign-up whose answer was lost may have made the account. Trying again must lead to that one, not to a second.

import { useLayoutEffect, useState } from 'preact/hooks';
import { forget, recall, remember } from '../browser/storage';
import type { SignedIn } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { Refusal, refusalOf } from '../net/refusal';
import { requestSeparately } from '../net/separate-request';
import { signIn, whySignedOut } from '../net/session';
import { BoldName } from '../profile/player';
import { expectingCode, noteCodeUnsaved } from './unsaved-codes';

async function withNewCode(account: SignedIn, password: string): Promise<SignedIn> {
  forget('signing-up');
  noteCodeUnsaved(account.user.name);
  return { ...account, ...(await requestSeparately('account.new_recovery_code', { password }, account.token)) };
}

/** Resolves to the account, with a recovery code that works. */
export async function signUpOnce(
  { name, password }: { name: string; password: string },
  register: () => Promise<SignedIn>,
  logIn: () => Promise<SignedIn>,
): Promise<SignedIn> {
  const unanswered = recall('signing-up');
  remember('signing-up', name);
  try {
    const account = await expectingCode(name, register);
    forget('signing-up');
    return account;
  } catch (caught) {
    const { code } = refusalOf(caught);
    if (code === 'offline')
      throw new Refusal(
        code,
        t(
          'A sign-up as {name} got no answer here, and may have worked. If that was you, give the same name and password again.',
          { name },
        ),
      );
    remember('signing-up', unanswered);
    // An admin's one-time code is used up, and so `forbidden`, if it has made the account.
    if (name !== unanswered || (code !== 'name_taken' && code !== 'forbidden')) throw caught;
    const account = await logIn().catch((refused) => {
      throw refusalOf(refused).code === 'bad_credentials' ? caught : refused;
    });
    return withNewCode(account, password);
  }
}

/** Signs the page itself up. */
export function signUp(name: string, password: string, code: string | null): Promise<SignedIn> {
  const fields = { name, password };
  return signUpOnce(
    fields,
    () => signIn('auth.register', { ...fields, code }),
    () => signIn('auth.login', fields),
  );
}

/** Tells of a sign-up from before the form was opened. The form itself tells of its own. */
export function UnansweredSignUp({ atSeat = false }) {
  const [name] = useState(() => recall('signing-up'));
  // A guest's token ends with their sign-up, and the advice to sign in would be a second instruction.
  useLayoutEffect(() => {
    if (!atSeat && recall('signing-up')) whySignedOut.value = null;
  }, [whySignedOut.value]);
  return name ? (
    <p class="aside warning" role="note">
      {rich(
        'A sign-up as {name} got no answer here, and may have worked. If that was you, give the same name and password again.',
        { name: <BoldName name={name} /> },
      )}
    </p>
  ) : null;
}
