import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Game } from '../generated/protocol';
import { t } from '../language/messages';
import { Button } from '../ui/button';
import { lazyDialog } from '../ui/lazy';

const ShareOptions = lazyDialog(() => import('./dialog'));

const shared = signal<Game | null>(null);

function close(): void {
  shared.value = null;
}

export function ShareButton({ game, worded = false }: { game: Game; worded?: boolean }) {
  if (SINGLE_FILE) return null;
  function open(): void {
    shared.value = game;
  }
  return (
    <Button look={worded ? '' : 'tool'} title={t('Share')} aria-haspopup="dialog" onClick={open} icon="send">
      <span class={worded ? '' : 'sr-only'}>{t('Share')}</span>
    </Button>
  );
}

/** It is rendered apart from its button, which disappears when the game ends or an offer comes. */
export function ShareDialog() {
  useEffect(() => close, []);
  const game = shared.value;
  return game && <ShareOptions game={game} onClose={close} />;
}
