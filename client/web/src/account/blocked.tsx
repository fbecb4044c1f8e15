import { received } from '../challenges/received';
import { Problem, useAttempt } from '../forms/attempt';
import { useReply } from '../net/reply';
import { requestAsUser } from '../net/session';
import { PlayerName } from '../profile/player';
import { Button } from '../ui/button';

export function Blocked() {
  // A player can be blocked from the challenges dialog while this page is open, so read again when challenges change.
  const { reply, refusal, reread } = useReply('block.list', {}, received.value.length);
  const { attempt, busy, problem } = useAttempt();

  async function unblock(name: string): Promise<void> {
    await requestAsUser('block.remove', { name });
    reread();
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
              <Button busy={busy} onClick={() => attempt(() => unblock(player.name))}>
                Unblock<span class="sr-only"> {player.name}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Problem text={problem ?? refusal?.message} />
    </section>
  );
}
