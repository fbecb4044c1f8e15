// A sign-up whose answer was lost may have made the account. Trying again must lead to that one, not to a second.

import type { SignedIn } from '../generated/protocol';
import { errand } from '../net/errand';
import { refusalOf } from '../net/refusal';
import { signIn } from '../net/session';
import { forget, recall, remember } from '../storage';

/** Resolves to the account, with a recovery code that works. */
export async function signUpOnce(
  { name, password }: { name: string; password: string },
  register: () => Promise<SignedIn>,
  logIn: () => Promise<SignedIn>,
): Promise<SignedIn> {
  const unanswered = recall('signing-up');
  remember('signing-up', name);
  try {
    const account = await register();
    forget('signing-up');
    return account;
  } catch (caught) {
    const { code } = refusalOf(caught);
    if (code !== 'offline') remember('signing-up', unanswered);
    // An admin's one-time code is used up, and so `forbidden`, if it has made the account.
    if (name !== unanswered || (code !== 'name_taken' && code !== 'forbidden')) throw caught;
    const account = await logIn().catch((refused) => {
      throw refusalOf(refused).code === 'bad_credentials' ? caught : refused;
    });
    forget('signing-up');
    return { ...account, ...(await errand('account.new_recovery_code', { password }, account.token)) };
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

export function UnansweredSignUp() {
  const name = recall('signing-up');
  return name ? (
    <p class="aside warning" role="note">
      A sign-up as{' '}
      <b>
        <bdi>{name}</bdi>
      </b>{' '}
      got no answer here, and may have worked. If that was you, give the same name and password again.
    </p>
  ) : null;
}
