// Gets a game's review: from the device, or where that cannot load its module, from the server.

import { useEffect, useState } from 'preact/hooks';
import type { Game, Review } from '../generated/protocol';
import { t } from '../language/messages';
import { fetchJson } from '../net/http';
import { type Refusal, refusalOf } from '../net/refusal';
import { isDeviceGame, loadDevice } from '../net/routing';

/** The review of a finished game, or the share of it that is done. After a refusal that will pass, it asks again. */
export function useReview(game: Game) {
  const [answer, setAnswer] = useState<{ review?: Review; refusal?: Refusal; progress?: number }>({});
  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    let retry = 0;

    async function workOut(): Promise<Review> {
      try {
        const found = await (await loadDevice())?.review(game, {
          signal,
          onProgress: (progress) => setAnswer({ progress }),
        });
        if (found) return found;
      } catch (caught) {
        if (signal.aborted || isDeviceGame(game.id)) throw caught;
      }
      // It takes the server seconds, during which the socket would answer nothing else. So it is asked over HTTP.
      return fetchJson<Review>(`games/${game.id}/review`, signal);
    }

    async function ask(): Promise<void> {
      try {
        setAnswer({ review: await workOut() });
      } catch (caught) {
        if (signal.aborted) return;
        const refusal = refusalOf(caught);
        if (refusal.code === 'rate_limited')
          refusal.message = t('Many games are being looked at. Yours is coming soon.');
        if (refusal.temporary || refusal.code === 'offline') retry = setTimeout(ask, refusal.retryAfterMs);
        setAnswer({ refusal });
      }
    }

    ask();
    return () => {
      leaving.abort();
      clearTimeout(retry);
    };
  }, [String(game.moves)]);
  return answer;
}
