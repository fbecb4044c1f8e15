import { VariantPicture } from '../games/picture';
import { letter, other } from '../games/sides';
import { termsOf } from '../games/terms';
import { howToWin } from '../games/variants';
import type { Challenge } from '../generated/protocol';
import { t } from '../language/messages';

/** What a challenge is for, as whoever looks at it would play it. */
export function Terms({ challenge }: { challenge: Challenge }) {
  const { side, yours, variant, moves } = challenge;
  const seat =
    side === 'random'
      ? t('Sides are drawn at random.')
      : t('You play {mark}.', { mark: letter(yours ? side : other(side)) });
  return (
    <div class="row">
      <VariantPicture variant={variant} />
      <span class="row-text">
        <b>{termsOf({ ...challenge, start_ply: moves.length })}</b>
        <small>
          {!yours && howToWin(variant)} {seat} {moves.length > 0 && t('The first moves are already played.')}
        </small>
      </span>
    </div>
  );
}
