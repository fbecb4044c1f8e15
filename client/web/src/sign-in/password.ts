// Signing in and changing a password, with retries for a busy server or a lost reply.

import type { SignedIn } from '../generated/protocol';
import { t } from '../language/messages';
import { Refusal, refusalOf } from '../net/refusal';
import { keepToken, requestAsUser, resume, signIn } from '../net/session';
import { expectingCode } from './unsaved-codes';

const RETRY_FOR_MS = 60_000;
/** A longer wait follows wrong passwords, and the player is told of it. */
const LONGEST_QUIET_WAIT_MS = 2000;
const JITTER_MS = 3000;

/** Tries again while the server is busy. With `awaitsLink`, also while it is out of reach. */
export async function logIn(name: string, password: string, awaitsConnection = false): Promise<SignedIn> {
  const deadline = performance.now() + RETRY_FOR_MS;
  for (;;) {
    try {
      return await signIn('auth.login', { name, password });
    } catch (caught) {
      const { code, retryAfterMs } = refusalOf(caught);
      const isBusy = code === 'rate_limited' && retryAfterMs <= LONGEST_QUIET_WAIT_MS;
      const isCut = code === 'offline' && awaitsConnection;
      if (!(isBusy || isCut) || performance.now() > deadline) throw caught;
      await new Promise((wake) => setTimeout(wake, retryAfterMs + Math.random() * JITTER_MS));
    }
  }
}

async function sendChange(name: string, password: string, new_password: string): Promise<string> {
  const { token, recovery_code } = await expectingCode(name, () =>
    requestAsUser('account.change_password', { password, new_password }),
  );
  keepToken(token);
  resume();
  return recovery_code;
}

/** Resolves to the new recovery code. The page may be signed out for a moment meanwhile. */
export async function changePassword(name: string, password: string, newPassword: string): Promise<string> {
  try {
    return await sendChange(name, password, newPassword);
  } catch (caught) {
    if (refusalOf(caught).code !== 'offline') throw caught;
    // If only the answer was lost, the new token and code went with it, and the new password gets others.
    await logIn(name, newPassword, true).catch((refused) => {
      if (refusalOf(refused).code === 'bad_credentials') throw caught;
      throw new Refusal(
        'offline',
        t('The server did not answer. If you are signed out, sign in with the new password.'),
      );
    });
    return sendChange(name, newPassword, newPassword);
  }
}

/** The temporary password that has just been typed, so that the next page need not ask for it again. */
let justTyped = '';

export function keepTypedPassword(password: string): void {
  justTyped = password;
}

export function takeTypedPassword(): string {
  const password = justTyped;
  justTyped = '';
  return password;
}
