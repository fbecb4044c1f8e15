import { Problem, useAttempt } from '../forms/attempt';
import { TickBox } from '../forms/inputs';
import type { Emote } from '../generated/protocol';
import { t } from '../language/messages';
import { requestAsUser } from '../net/session';
import { changeSettings, settings } from '../settings/settings';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { WORDS } from './emotes';

export default function EmoteDialog({ gameId, onClose }: { gameId: string; onClose(): void }) {
  const { attempt, busy, problem } = useAttempt();
  const say = (emote: Emote) => attempt(() => requestAsUser('game.emote', { game_id: gameId, emote }).then(onClose));
  return (
    <Dialog title={t('Say something')} onClose={onClose}>
      <div class="button-pairs">
        {(Object.keys(WORDS) as Emote[]).map((emote) => (
          <Button key={emote} busy={busy} onClick={() => say(emote)}>
            {WORDS[emote]}
          </Button>
        ))}
      </div>
      <Problem text={problem} />
      <TickBox
        label={t('Show what others say')}
        checked={settings.value.emotes}
        onChange={(emotes) => changeSettings({ emotes })}
      />
    </Dialog>
  );
}
