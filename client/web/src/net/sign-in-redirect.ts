// Sends the player to sign in and back again, where the server needs an account.

import { address, goUnasked, withQuery } from '../browser/address';

const SIGN_IN_PAGES = /^(signin|sign-?up|recover|account\/(password|code))$/;

/** The path and current query. */
const currentPath = (): string => address.peek().path + location.search;

/** The sign-in page, from which the player comes back to the current page. */
export const signInPath = (): string => withQuery('signin', { next: currentPath() });

/** Shows the sign-in page. Resolves when the player leaves the sign-in pages, to whether they came back. */
export function signInAndReturn(): Promise<boolean> {
  const from = currentPath();
  if (!SIGN_IN_PAGES.test(address.peek().path)) goUnasked(signInPath());
  return new Promise((resolve) => {
    const stop = address.subscribe(({ path }) => {
      if (SIGN_IN_PAGES.test(path)) return;
      stop();
      resolve(currentPath() === from);
    });
  });
}
