// The user's friends and requests, kept up to date.

import { useLayoutEffect, useState } from 'preact/hooks';
import { comparable } from '../games/players';
import type { FriendList } from '../generated/protocol';
import { listen } from '../net/connection';
import { follow } from '../net/follow';
import type { Refusal } from '../net/refusal';
import { user } from '../net/session';

/** However busy the friends are, the list is read no more often. */
const LEAST_GAP_MS = 700;

const NOBODY: FriendList = { friends: [], received: [], sent: [] };

/** The list is missing until it has been read. A visitor has an empty one. */
export function useFriends(): { list?: FriendList; refusal?: Refusal } {
  const name = user.value?.name;
  const [answer, setAnswer] = useState<{ name?: string; list?: FriendList; refusal?: Refusal }>({});

  useLayoutEffect(() => {
    if (!name) return undefined;
    let stopFollowing = () => {};
    let timer = 0;
    let readAt = 0;
    function read(): void {
      timer = 0;
      readAt = performance.now();
      stopFollowing();
      stopFollowing = follow(
        'friend.list',
        {},
        (list) => setAnswer({ name, list }),
        (refusal) => setAnswer({ name, refusal }),
      );
    }
    read();
    // A move changes whose turn it is, which the server leaves to the game's own event.
    const stopListening = listen(({ type }) => {
      if (type !== 'friend.changed' && type !== 'game.moved') return;
      timer ||= setTimeout(read, readAt + LEAST_GAP_MS - performance.now());
    });
    return () => {
      clearTimeout(timer);
      stopListening();
      stopFollowing();
    };
  }, [name]);

  if (user.value === null) return { list: NOBODY };
  return answer.name === name ? answer : {};
}

/** The part of the list that has this name, if any. */
export const placeIn = (list: FriendList, name: string): keyof FriendList | undefined =>
  (['friends', 'received', 'sent'] as const).find((part) =>
    list[part].some((player) => comparable(player.name) === comparable(name)),
  );
