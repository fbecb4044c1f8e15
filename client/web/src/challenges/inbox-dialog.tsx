// The dialog in which challenges are answered.

import { goUnasked, mayLeave } from '../browser/address';
import { Problem, useAttempt } from '../forms/attempt';
import { askFirst } from '../forms/question';
import { isRealTime } from '../games/terms';
import type { Challenge } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { requestAsUser } from '../net/session';
import { mayLeaveClock, SECOND_CLOCK } from '../play/other-clock';
import { PlayerName } from '../profile/player';
import { Button } from '../ui/button';
import { useModal } from '../ui/dialog';
import type { IconName } from '../ui/icon';
import { received, rereadChallenges } from './received';
import { Terms } from './terms';

function Answers({ challenge, onLeave }: { challenge: Challenge; onLeave(): void }) {
  const { code, creator } = challenge;
  const { attempt, busy, problem } = useAttempt();

  async function accept(): Promise<void> {
    if (isRealTime(challenge.time) && !(await mayLeaveClock(SECOND_CLOCK.title, t('Play both'), onLeave))) return;
    if (!(await mayLeave())) return;
    const { game_id } = await requestAsUser('challenge.accept', { code });
    onLeave();
    goUnasked(`game/${game_id}`);
  }

  async function block(): Promise<void> {
    const text = rich(
      '{name} will not be able to challenge you, or meet you in the queue. You can undo this on your account page.',
      { name: creator.name },
    );
    if (!(await askFirst({ title: t('Block this player?'), text, yes: t('Yes, block'), no: t('Not now') }))) return;
    await requestAsUser('block.add', { name: creator.name });
    rereadChallenges();
  }

  const button = (label: string, icon: IconName, task: () => Promise<unknown>, look = '') => (
    <Button look={look} busy={busy} onClick={() => attempt(task)} icon={icon}>
      {label}
    </Button>
  );

  return (
    <li class="stack">
      <h3>{rich('{name} wants to play', { name: <PlayerName player={creator} /> })}</h3>
      <Terms challenge={challenge} />
      <Problem text={problem} />
      <div class="actions">
        {button(t('Accept'), 'tick', accept, 'primary')}
        {button(t('Decline'), 'close', () => requestAsUser('challenge.decline', { code }))}
        {button(tIn('verb: block a person', 'Block'), 'block', block, 'danger')}
      </div>
    </li>
  );
}

export default function ChallengesDialog({ onClose }: { onClose(): void }) {
  const dialog = useModal();

  return (
    <dialog ref={dialog} class="card inbox" aria-labelledby="inbox" onCancel={onClose}>
      <div class="stack">
        <div class="card-head">
          <h2 id="inbox">{t('Challenges')}</h2>
          <Button onClick={onClose}>{t('Later')}</Button>
        </div>
        <ul class="stack">
          {received.value.map((challenge) => (
            <Answers key={challenge.code} challenge={challenge} onLeave={onClose} />
          ))}
        </ul>
      </div>
    </dialog>
  );
}
