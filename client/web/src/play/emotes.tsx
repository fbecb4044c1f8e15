// The few things that players can say to each other.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Emote, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { listen } from '../net/connection';
import { settings } from '../settings/settings';
import { Icon } from '../ui/icon';
import { lazyDialog } from '../ui/lazy';

const EmoteDialog = lazyDialog(() => import('./emote-dialog'));

export const WORDS: Record<Emote, string> = {
  hello: t('Hello!'),
  good_luck: t('Good luck!'),
  well_played: t('Well played!'),
  wow: t('Wow!'),
  oops: t('Oops!'),
  thanks: t('Thanks!'),
  good_game: t('Good game!'),
};
const SHOWN_MS = 5000;

/** What a side has just said, if the user wants to hear it. */
export function useEmote(gameId: string, side: Side, yours: boolean): string | null {
  const [said, setSaid] = useState<Emote | null>(null);
  useLayoutEffect(() => {
    let timer = 0;
    const stopListening = listen((event) => {
      if (event.type !== 'game.emoted' || event.game_id !== gameId || event.by !== side) return;
      setSaid(event.emote);
      clearTimeout(timer);
      timer = setTimeout(() => setSaid(null), SHOWN_MS);
    });
    return () => {
      stopListening();
      clearTimeout(timer);
    };
  }, [gameId, side]);
  return said && (yours || settings.value.emotes) ? WORDS[said] : null;
}

export function EmoteButton({ gameId }: { gameId: string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        class="emote-button"
        title={t('Say something')}
        aria-label={t('Say something')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <Icon name="smile" />
      </button>
      {open && <EmoteDialog gameId={gameId} onClose={() => setOpen(false)} />}
    </>
  );
}
