import { useLayoutEffect, useState } from 'preact/hooks';
import type { Replies } from '../generated/protocol';
import { useTimeout } from '../ui/timers';
import type { Fields, RequestType } from './connection';
import { follow } from './follow';
import type { Refusal } from './refusal';

interface Answer<T extends RequestType, F> {
  /** The fields that this answers, which are still the earlier ones while `busy`. */
  asked: F;
  reply?: Replies[T];
  refusal?: Refusal;
}

/**
 * The server's answer for a page to show. The last one stays until the next comes, so that the page does not jump.
 * It is read again when `fields` or `version` changes, and on `reread`.
 */
export function useReply<T extends RequestType, F extends Fields<T>>(type: T, fields: F, version: number | string = 0) {
  const [answer, setAnswer] = useState<Answer<T, F>>();
  const [rereads, setRereads] = useState(0);
  const reread = () => setRereads((count) => count + 1);
  const question = JSON.stringify(fields);
  useLayoutEffect(
    () =>
      follow(
        type,
        fields,
        (reply) => setAnswer({ asked: fields, reply }),
        (refusal) => setAnswer({ asked: fields, refusal }),
      ),
    [type, question, version, rereads],
  );
  return { asked: fields, ...answer, reread, busy: JSON.stringify(answer?.asked) !== question };
}

const REREAD_EVERY_MS = 4000;

/**
 * As `useReply`, but polls, for data that has no event.
 * Polling stops while the page is hidden or `polls` is false, and after a refusal.
 */
export function usePolled<T extends RequestType>(type: T, fields: Fields<T>, version?: string, polls = true) {
  const answer = useReply(type, fields, version);
  // Counted from each answer, so that a slow one is waited for.
  useTimeout(answer.reply && polls ? REREAD_EVERY_MS : null, () => document.hidden || answer.reread(), [answer.reply]);
  return answer;
}
