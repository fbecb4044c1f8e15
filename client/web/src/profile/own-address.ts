import { useLayoutEffect } from 'preact/hooks';
import { renamedFrom } from '../account/renamed';
import { address, redirect } from '../browser/address';
import { listen } from '../net/connection';
import type { Refusal } from '../net/refusal';
import { user } from '../net/session';
import { profilePath } from './player-link';

function moveTo(name: string): void {
  const { path, query } = address.peek();
  redirect(path.replace(/^players\/[^/]+/, () => profilePath(name)) + (String(query) && `?${query}`));
}

/** Takes a page about the user to their new name: when they are renamed, or if they were while away. */
export function useOwnAddress(name: string, refusal: Refusal | undefined): void {
  const own = user.value?.name;
  const isGone = refusal?.code === 'not_found' && name === renamedFrom.value;
  useLayoutEffect(() => {
    if (isGone && own) moveTo(own);
    return listen((event) => {
      if (event.type === 'account.changed' && name === own && event.user.name !== own) moveTo(event.user.name);
    });
  }, [name, own, isGone]);
}
