// A game's link, and once it is over, its animation.

import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { absolute } from '../address';
import { isTodays } from '../games/kinds';
import type { Game } from '../generated/protocol';
import { Copyable } from '../ui/copyable';
import { Dialog } from '../ui/dialog';
import { Icon } from '../ui/icon';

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
  if (!game || !isTodays(game)) return game && <Sharing game={game} />;
  return (
    <Dialog title="Share today’s puzzle" onClose={close}>
      <p>Your moves stay a secret until midnight UTC. Until then, dare a friend to beat you!</p>
      <Copyable label="Link to today’s puzzle" text={absolute('puzzle')} />
    </Dialog>
  );
}

/** Fetched ahead, because a share sheet opens only straight from a tap. Null where files cannot be shared. */
function useSharableFile(address: string | null, name: string): File | null {
  const [file, setFile] = useState<File | null>(null);
  useEffect(() => {
    const fileOf = (parts: Blob[]) => new File(parts, name, { type: 'image/gif' });
    if (!address || !navigator.canShare?.({ files: [fileOf([])] })) return;
    fetch(address)
      .then(async (response) => response.ok && setFile(fileOf([await response.blob()])))
      .catch(() => {});
  }, [address]);
  return file;
}

function Sharing({ game }: { game: Game }) {
  const replayable = Boolean(game.result) && game.moves.length > 0;
  const url = absolute(`${replayable ? 'review' : 'game'}/${game.id}`);
  const picture = (format: string) => absolute(`api/games/${game.id}.${format}`);
  const seed = game.puzzle?.seed;
  const name = `noughts-${game.id}.gif`;
  const file = useSharableFile(replayable ? picture('gif') : null, name);

  // Closing the share sheet rejects, and needs no remark.
  const shares = (label: string, what: ShareData) => (
    <button type="button" class="button" onClick={() => navigator.share(what).catch(() => {})}>
      {label}
    </button>
  );

  return (
    <Dialog title="Share this game" onClose={close}>
      {replayable ? (
        <picture class="film">
          <source media="(prefers-reduced-motion: reduce)" srcset={picture('png')} />
          <img src={picture('gif')} alt="The game’s board" />
        </picture>
      ) : (
        <p>Anyone with this link can watch.</p>
      )}
      <Copyable label="Link to the game" text={url} />
      {typeof seed === 'number' && (
        <>
          <p>Or let a friend try the same puzzle:</p>
          <Copyable label="Link to the puzzle" text={absolute(`puzzle?seed=${seed}`)} />
        </>
      )}
      <div class="actions wrapping">
        {replayable && (
          <a class="button" href={picture('gif')} download={name}>
            <Icon name="save" />
            Save GIF
          </a>
        )}
        {file && shares('Send GIF', { files: [file] })}
        {'share' in navigator && shares('Send link', { title: 'A game of Noughts', url })}
      </div>
    </Dialog>
  );
}
