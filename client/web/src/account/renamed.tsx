// Updates the user's name when an admin changes it.

import { signal } from '@preact/signals';
import { listen } from '../net/connection';
import { atSignIn, user } from '../net/session';
import { lazyPart } from '../ui/lazy';

/** What the user was called, until they have seen their new name. */
export const renamedFrom = signal<string | undefined>(undefined);

atSignIn.subscribe((signedIn) => {
  renamedFrom.value = signedIn?.renamed_from;
});

listen((event) => {
  if (event.type !== 'account.changed') return;
  user.value = event.user;
  renamedFrom.value = event.renamed_from;
});

const NewName = lazyPart(() => import('./new-name'));

export const RenameNotice = () =>
  renamedFrom.value && user.value ? <NewName from={renamedFrom.value} to={user.value.name} /> : null;
