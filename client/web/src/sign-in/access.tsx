// Who may see which pages, and the redirect to sign-in for those who may not.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { redirect } from '../browser/address';
import { t } from '../language/messages';
import { away } from '../net/away';
import { reached } from '../net/catalogue';
import { server, takesSignUps } from '../net/server';
import { session, user, whySignedOut } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { Button } from '../ui/button';
import { Loading } from '../ui/page';

/** Whether the lobby, leaderboards and other players' pages are open to the user. */
export const mayBrowse = (): boolean => !server.value.private || (user.value?.kind ?? 'guest') !== 'guest';

/** Anyone may play on the device. */
export const mayPlay = (): boolean => server.value.guests || Boolean(user.value) || away.value;

/** Whether the user is a guest who could sign up. */
export const maySignUp = (): boolean => user.value?.kind === 'guest' && takesSignUps();

/** Leads to signing in unless the user is `allowed`, once the server has said whom it lets in and who the user is. */
export function Restricted({ allowed, children }: { allowed: boolean; children?: ComponentChildren }) {
  const refused = !allowed && session.value !== 0;
  useLayoutEffect(() => {
    if (refused) redirect(signInPath());
  }, [refused]);
  return allowed && (reached.value || away.value) ? children : <Loading text={t('Loading the page…')} />;
}

export function SignedOutNotice() {
  function dismiss(): void {
    whySignedOut.value = null;
  }
  return whySignedOut.value ? (
    <div class="aside warning banner" role="alert">
      <p>{whySignedOut.value}</p>
      <Button aria-label={t('Dismiss')} onClick={dismiss} icon="close" />
    </div>
  ) : null;
}
