// A review takes seconds, during which the socket would answer nothing else. So it is asked for over HTTP.

import { useEffect, useState } from 'preact/hooks';
import type { Review } from '../generated/protocol';
import { fetchJson } from '../net/http';
import { type Refusal, refusalOf } from '../net/refusal';

/** The review of a finished game. After a refusal that will pass, it asks again by itself. */
export function useReview(gameId: string) {
  const [answer, setAnswer] = useState<{ review?: Review; refusal?: Refusal }>({});
  useEffect(() => {
    const leaving = new AbortController();
    let retry = 0;
    async function ask(): Promise<void> {
      try {
        setAnswer({ review: await fetchJson<Review>(`games/${gameId}/review`, leaving.signal) });
      } catch (caught) {
        if (leaving.signal.aborted) return;
        const refusal = refusalOf(caught);
        if (refusal.code === 'rate_limited') refusal.message = 'Many games are being looked at. Yours is coming soon.';
        if (refusal.temporary || refusal.code === 'offline') retry = setTimeout(ask, refusal.retryAfterMs);
        setAnswer({ refusal });
      }
    }
    ask();
    return () => {
      leaving.abort();
      clearTimeout(retry);
    };
  }, [gameId]);
  return answer;
}
