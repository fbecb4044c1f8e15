import type { Replies } from '../../generated/protocol';
import { type Fields, type RequestType, request } from '../../net/connection';
import { inEachSession } from '../../net/follow';
import { offline, Refusal, refusalOf } from '../../net/refusal';

export type Ask = <T extends RequestType>(type: T, fields: Fields<T>) => Promise<Replies[T]>;

/** A wait for the rate of requests is this short. */
const SHORT_WAIT_MS = 500;

/** A task that started again after each short wait might use up the rate before it got any further. */
function askWhile(isCurrent: () => boolean): Ask {
  return async (type, fields) => {
    while (isCurrent()) {
      const answer = await request(type, fields).catch(refusalOf);
      if (!isCurrent()) break;
      if (!(answer instanceof Refusal)) return answer;
      if (answer.code !== 'rate_limited' || answer.retryAfterMs > SHORT_WAIT_MS) throw answer;
      await new Promise((resolve) => setTimeout(resolve, answer.retryAfterMs));
    }
    throw offline();
  };
}

/** As `inEachSession`, for a task of several requests. Once it is superseded, it ends at its next request or reply. */
export const askInEachSession = (task: (ask: Ask) => Promise<void>, refused: (refusal: Refusal) => void) =>
  inEachSession((isCurrent) => task(askWhile(isCurrent)), refused);
