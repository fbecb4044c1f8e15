// What stands between a page and someone whom the server does not let see it.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { redirect } from '../browser/address';
import { reached } from '../net/connection';
import { server, takesSignUps } from '../net/server';
import { session, user, whySignedOut } from '../net/session';
import { signInPath } from '../net/sign-in-redirect';
import { Icon } from '../ui/icon';
import { Loading } from '../ui/page';

/** Whether the lobby, leaderboards and other players' pages are open to the user. */
export const mayBrowse = (): boolean => !server.value.private || (user.value?.kind ?? 'guest') !== 'guest';

export const mayPlay = (): boolean => server.value.guests || Boolean(user.value);

/** Whether the user is a guest who could sign up. */
export const mayUpgrade = (): boolean => user.value?.kind === 'guest' && takesSignUps();

/** Leads to signing in unless it is `open`, once the server has said whom it lets in and who the user is. */
export function Door({ open, children }: { open: boolean; children?: ComponentChildren }) {
  const shut = !open && session.value !== 0;
  useLayoutEffect(() => {
    if (shut) redirect(signInPath());
  }, [shut]);
  return open && reached.value ? children : <Loading what="the page" />;
}

export function SignedOutNotice() {
  function dismiss(): void {
    whySignedOut.value = null;
  }
  return whySignedOut.value ? (
    <div class="aside warning signed-out" role="alert">
      <p>{whySignedOut.value}</p>
      <button type="button" class="button" aria-label="Dismiss" onClick={dismiss}>
        <Icon name="close" />
      </button>
    </div>
  ) : null;
}
