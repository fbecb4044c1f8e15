import { useLayoutEffect, useState } from 'preact/hooks';
import type { ListedTournament } from '../../generated/protocol';
import { listen } from '../../net/connection';

/** A number that goes up whenever the tournaments of this class, or without one of any class, may have changed. */
export function useChanges(classId?: string): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(
    () =>
      listen((event) => {
        const isOfClass = event.type === 'class.tournaments_changed' && event.class_id === (classId ?? event.class_id);
        if (isOfClass || event.type === 'account.roles') setChanges((count) => count + 1);
      }),
    [classId],
  );
  return changes;
}

export const awaitsEntry = ({ joinable, entry, yours }: ListedTournament): boolean => joinable && !entry && !yours;
