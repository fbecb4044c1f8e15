import { received } from '../challenges/received';
import { Problem, useAttempt } from '../forms/attempt';
import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { requestAsUser } from '../net/session';
import { inOrderOfNames } from '../profile/order';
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
      <h2 id="blocked">{t('Blocked players')}</h2>
      <p class="quiet" aria-live="polite">
        {reply?.blocked.length === 0 && `${t('You have blocked nobody.')} `}
        {t('A blocked player cannot challenge you, or meet you in the queue.')}
      </p>
      {Boolean(reply?.blocked.length) && (
        <ul class="rows">
          {inOrderOfNames(reply?.blocked ?? []).map((player) => (
            <li key={player.name} class="row">
              <b class="row-text">
                <PlayerName player={player} />
              </b>
              <Button
                aria-label={t('Unblock {name}', { name: player.name })}
                busy={busy}
                onClick={() => attempt(() => unblock(player.name))}
              >
                {t('Unblock')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      <Problem text={problem ?? refusal?.message} />
    </section>
  );
}
