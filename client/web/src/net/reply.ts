import { useLayoutEffect, useState } from 'preact/hooks';
import type { Replies } from '../generated/protocol';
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
 * It is read again when `fields` or `edition` changes.
 */
export function useReply<T extends RequestType, F extends Fields<T>>(type: T, fields: F, edition: number | string = 0) {
  const [answer, setAnswer] = useState<Answer<T, F>>();
  const question = JSON.stringify(fields);
  useLayoutEffect(
    () =>
      follow(
        type,
        fields,
        (reply) => setAnswer({ asked: fields, reply }),
        (refusal) => setAnswer({ asked: fields, refusal }),
      ),
    [type, question, edition],
  );
  return { asked: fields, ...answer, busy: JSON.stringify(answer?.asked) !== question };
}
