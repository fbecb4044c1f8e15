import { useEffect, useState } from 'preact/hooks';
import type { Fields, RequestType } from './connection';
import { useReply } from './reply';

const REREAD_EVERY_MS = 4000;

/** As `useReply`, for what changes with no event. It rests while the page is hidden, and after a refusal. */
export function usePolled<T extends RequestType>(type: T, fields: Fields<T>) {
  const [edition, setEdition] = useState(0);
  const answer = useReply(type, fields, edition);
  const reread = () => setEdition((count) => count + 1);
  // Counted from each answer, so that a slow one is waited for.
  useEffect(() => {
    if (!answer.reply) return;
    const timer = setTimeout(() => document.hidden || reread(), REREAD_EVERY_MS);
    return () => clearTimeout(timer);
  }, [answer.reply]);
  return { ...answer, reread };
}
