// The way round by signing in, where the server wants an account.

import { address, goUnasked, withQuery } from '../browser/address';

const WAYS_IN = /^(signin|sign-?up|recover|account\/(password|code))$/;

/** The path and query on show. */
const here = (): string => address.peek().path + location.search;

/** The sign-in page, from which the player comes back to the page on show. */
export const signInPath = (): string => withQuery('signin', { next: here() });

/** Shows the sign-in page. Resolves when the player leaves the ways in, to whether they came back here. */
export function detour(): Promise<boolean> {
  const from = here();
  if (!WAYS_IN.test(address.peek().path)) goUnasked(signInPath());
  return new Promise((resolve) => {
    const stop = address.subscribe(({ path }) => {
      if (WAYS_IN.test(path)) return;
      stop();
      resolve(here() === from);
    });
  });
}
