// A finished game as an animation.

import { useEffect, useState } from 'preact/hooks';
import { Problem } from '../forms/attempt';
import { isTodays } from '../games/kinds';
import type { Game } from '../generated/protocol';
import { t } from '../language/messages';
import { away } from '../net/away';
import { apiAddress, fetchApi, seesMore } from '../net/http';
import { refusalOf } from '../net/refusal';
import { isDeviceGame } from '../net/routing';
import { Download } from '../ui/download';
import { Icon } from '../ui/icon';

const isSecret = (game: Game): boolean => seesMore() || isTodays(game);
const gifPath = ({ id }: Game) => `games/${id}.gif`;
const gifName = ({ id }: Game) => `noughts-${id}.gif`;

/** Why a game has no link or GIF just now. */
export function whyNotShared({ id }: Game): string | undefined {
  if (isDeviceGame(id))
    return t('This game is only on this device. It gets a link and a GIF once it has joined your account.');
  return away.value
    ? t('Links and GIFs need the server, which is out of reach. Try again when it is back.')
    : undefined;
}

/** Fetched ahead, because a share sheet opens only straight from a tap. Null where files cannot be shared. */
export function useSharableGif(game: Game, wanted: boolean): File | null {
  const [file, setFile] = useState<File | null>(null);
  useEffect(() => {
    const fileOf = (parts: Blob[]) => new File(parts, gifName(game), { type: 'image/gif' });
    if (!wanted || !navigator.canShare?.({ files: [fileOf([])] })) return;
    fetchApi(gifPath(game), isSecret(game)).then((gif) => setFile(fileOf([gif])), refusalOf);
  }, [game.id, wanted]);
  return file;
}

export function GifPreview({ game }: { game: Game }) {
  const path = matchMedia('(prefers-reduced-motion: reduce)').matches ? `games/${game.id}.png` : gifPath(game);
  const secret = isSecret(game);
  const [fetched, setFetched] = useState<{ address?: string; problem?: string }>({});

  // An image cannot send a token, and the content policy allows data: images but no blob: ones.
  useEffect(() => {
    if (!secret) return;
    const reader = new FileReader();
    reader.onload = () => setFetched({ address: String(reader.result) });
    fetchApi(path, true).then(
      (picture) => reader.readAsDataURL(picture),
      (caught) => setFetched({ problem: refusalOf(caught).message }),
    );
  }, [path, secret]);

  const address = secret ? fetched.address : apiAddress(path);
  if (fetched.problem) return <Problem text={fetched.problem} />;
  return <div class="gif-preview">{address && <img src={address} alt={t('The game’s board')} />}</div>;
}

export function SaveGif({ game, look = 'button' }: { game: Game; look?: string }) {
  if (SINGLE_FILE) return null;
  return (
    <Download path={gifPath(game)} name={gifName(game)} secret={isSecret(game)} whyNot={whyNotShared(game)} look={look}>
      {look && <Icon name="save" />}
      {t('Save GIF')}
    </Download>
  );
}
