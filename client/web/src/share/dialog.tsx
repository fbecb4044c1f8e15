// A game's link, and once it is over, its animation.

import { absolute } from '../browser/address';
import { isTodays } from '../games/kinds';
import type { Game } from '../generated/protocol';
import { t } from '../language/messages';
import { server } from '../net/server';
import { roles } from '../net/session';
import { Button } from '../ui/button';
import { Copyable } from '../ui/copyable';
import { Dialog } from '../ui/dialog';
import { GifPreview, SaveGif, useSharableGif, whyNotShared } from './gif';

const isReplayable = (game: Game): boolean => Boolean(game.result) && game.moves.length > 0;

interface Props {
  game: Game;
  onClose(): void;
}

export default function ShareOptions(props: Props) {
  const whyNot = whyNotShared(props.game);
  if (whyNot) {
    return (
      <Dialog title={t('Share this game')} onClose={props.onClose}>
        <p>{whyNot}</p>
      </Dialog>
    );
  }
  return isTodays(props.game) ? <TodaysPuzzle {...props} /> : <AnyGame {...props} />;
}

function TodaysPuzzle({ game, onClose }: Props) {
  return (
    <Dialog title={t('Share today’s puzzle')} onClose={onClose}>
      {isReplayable(game) && <GifPreview game={game} />}
      <p>{t('Your moves stay a secret until midnight UTC. Until then, dare a friend to beat you!')}</p>
      <Copyable label={t('Link to today’s puzzle')} text={absolute('puzzle')} />
      {isReplayable(game) && <SaveGif game={game} />}
    </Dialog>
  );
}

function AnyGame({ game, onClose }: Props) {
  const replayable = isReplayable(game);
  const url = absolute(`${replayable ? 'review' : 'game'}/${game.id}`);
  const seed = game.puzzle?.seed;
  const file = useSharableGif(game, replayable);

  // Closing the share sheet rejects, and needs no remark.
  const shares = (label: string, what: ShareData) => (
    <Button onClick={() => navigator.share(what).catch(() => {})}>{label}</Button>
  );

  return (
    <Dialog title={t('Share this game')} onClose={onClose}>
      {replayable && <GifPreview game={game} />}
      {roles.value.sheltered ? (
        <p>{t('Only your class can open this link.')}</p>
      ) : (
        !replayable && (
          <p>
            {server.value.private
              ? t('Anyone with this link can watch, once they sign in.')
              : t('Anyone with this link can watch.')}
          </p>
        )
      )}
      <Copyable label={t('Link to the game')} text={url} />
      {typeof seed === 'number' && (
        <>
          <p>{t('Or let a friend try the same puzzle:')}</p>
          <Copyable label={t('Link to the puzzle')} text={absolute(`puzzle?seed=${seed}`)} />
        </>
      )}
      <div class="actions wrapping">
        {replayable && <SaveGif game={game} />}
        {file && shares(t('Send GIF'), { files: [file] })}
        {'share' in navigator && shares(t('Send link'), { title: t('A game of Noughts'), url })}
      </div>
    </Dialog>
  );
}
