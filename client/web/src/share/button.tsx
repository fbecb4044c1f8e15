import { signal } from '@preact/signals';
import { useEffect } from 'preact/hooks';
import type { Game } from '../generated/protocol';
import { Icon } from '../ui/icon';
import { lazyDialog } from '../ui/lazy';

const Sharing = lazyDialog(async () => (await import('./dialog')).Sharing);

const shared = signal<Game | null>(null);

function close(): void {
  shared.value = null;
}

export function ShareButton({ game, worded = false }: { game: Game; worded?: boolean }) {
  function open(): void {
    shared.value = game;
  }
  return (
    <button type="button" class={worded ? 'button' : 'button tool'} title="Share" aria-haspopup="dialog" onClick={open}>
      <Icon name="send" />
      <span class={worded ? '' : 'unseen'}>Share</span>
    </button>
  );
}

/** It stands apart from its button, which goes when the game ends or an offer comes. */
export function ShareDialog() {
  useEffect(() => close, []);
  const game = shared.value;
  return game && <Sharing game={game} onClose={close} />;
}
