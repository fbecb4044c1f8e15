import { signal } from '@preact/signals';
import { listen } from '../net/connection';
import { atSignIn } from '../net/session';

/** Whether a friend request waits that the player has not put away. The server tells again after each sign-in. */
export const isAsked = signal(false);

export function dismissAsked(): void {
  isAsked.value = false;
}

atSignIn.subscribe(dismissAsked);
listen((event) => {
  if (event.type === 'friend.asked') isAsked.value = event.requests > 0;
});
