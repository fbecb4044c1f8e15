import { redirect } from '../browser/address';
import { usualLevel } from '../computer/levels';
import { Problem, useAttempt } from '../forms/attempt';
import { inviteFriend, seatComputer } from '../games/start';
import { t } from '../language/messages';
import { Button } from '../ui/button';
import type { SearchTerms } from './queue-place';
import { search, searchInBackground } from './search';

/** What the queue offers a player who has waited a few seconds. */
export default function Meanwhile({ variant, time }: SearchTerms) {
  const { attempt, busy, problem } = useAttempt();

  async function playMeanwhile(): Promise<void> {
    const game = await seatComputer({ variant, level: usualLevel().level, side: 'x' });
    // An opponent may have been found while the computer sat down.
    if (!search.peek()) return;
    searchInBackground();
    redirect(game);
  }

  return (
    <div class="aside stack centred light-buttons">
      <p>{t('Nobody has picked this game yet. You keep your place in line while you play the computer.')}</p>
      <Button look="primary" busy={busy} onClick={() => attempt(playMeanwhile)} icon="robot">
        {t('Play the computer meanwhile')}
      </Button>
      <Button busy={busy} onClick={() => attempt(() => inviteFriend({ variant, time }))} icon="send">
        {t('Get an invitation link')}
      </Button>
      <Problem text={problem} />
    </div>
  );
}
