// A review takes seconds, during which the socket would answer nothing else. So it is asked for over HTTP.

import { useEffect, useState } from 'preact/hooks';
import { absolute } from '../address';
import type { Review } from '../generated/protocol';
import { offline, Refusal, refusalOf } from '../net/refusal';

async function fetchReview(gameId: string, signal: AbortSignal): Promise<Review> {
  const unreachable = () => Promise.reject(offline());
  const response = await fetch(absolute(`api/games/${gameId}/review`), { signal }).catch(unreachable);
  if (response.status === 429) {
    // A proxy's refusal has no JSON, and may have no header either.
    const seconds = Number(response.headers.get('Retry-After')) || 2;
    throw new Refusal('rate_limited', 'Many games are being looked at. Yours is coming soon.', seconds * 1000);
  }
  const body = await response.json().catch(unreachable);
  if (!response.ok) throw new Refusal(body.code, body.message);
  return body;
}

/** The review of a finished game. After a refusal that will pass, it asks again by itself. */
export function useReview(gameId: string) {
  const [answer, setAnswer] = useState<{ review?: Review; refusal?: Refusal }>({});
  useEffect(() => {
    const leaving = new AbortController();
    let retry = 0;
    async function ask(): Promise<void> {
      try {
        setAnswer({ review: await fetchReview(gameId, leaving.signal) });
      } catch (caught) {
        if (leaving.signal.aborted) return;
        const refusal = refusalOf(caught);
        if (refusal.passing || refusal.code === 'offline') retry = setTimeout(ask, refusal.retryAfterMs);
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
