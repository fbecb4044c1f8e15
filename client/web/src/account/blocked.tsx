import { useState } from 'preact/hooks';
import { received } from '../challenges/received';
import { useReply } from '../net/reply';
import { requestAsUser } from '../net/session';
import { PlayerName } from '../profile/player';
import { Problem, useAttempt } from '../ui/attempt';

export function Blocked() {
  const [unblocks, setUnblocks] = useState(0);
  // Blocking is an answer to a challenge, which may be given over this very page.
  const { reply, refusal } = useReply('block.list', {}, `${unblocks} ${received.value.length}`);
  const { attempt, busy, problem } = useAttempt();

  async function unblock(name: string): Promise<void> {
    await requestAsUser('block.remove', { name });
    setUnblocks((count) => count + 1);
  }

  return (
    <section class="stack" aria-labelledby="blocked">
      <hr />
      <h2 id="blocked">Blocked players</h2>
      <p class="quiet" aria-live="polite">
        {reply?.blocked.length === 0 && 'You have blocked nobody. '}A blocked player cannot challenge you, or meet you
        in the queue.
      </p>
      {Boolean(reply?.blocked.length) && (
        <ul class="rows">
          {reply?.blocked.map((player) => (
            <li key={player.name} class="row">
              <b class="row-text">
                <PlayerName player={player} />
              </b>
              <button
                type="button"
                class="button"
                aria-disabled={busy}
                onClick={() => attempt(() => unblock(player.name))}
              >
                Unblock<span class="unseen"> {player.name}</span>
              </button>
            </li>
          ))}
        </ul>
      )}
      <Problem text={problem ?? refusal?.message ?? null} />
    </section>
  );
}
