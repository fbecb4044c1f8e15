// What the review says of a moment, in words for a child.

import type { ComponentChildren } from 'preact';
import { cellName } from '../board/cells';
import { letter } from '../games/sides';
import type { Game, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { listed } from '../ui/format';
import { Icon } from '../ui/icon';
import type { Moment } from './moment';

/** How far from an even score a side must be to be ahead, and far ahead. */
const AHEAD = 0.1;
const FAR_AHEAD = 0.3;

export function whoStandsBetter({ score, certain }: Pick<Moment, 'score' | 'certain'>): string {
  const lead = Math.abs(score - 0.5);
  const mark = letter(score > 0.5 ? 'x' : 'o');
  if (lead < AHEAD) return certain ? t('With no mistakes, it is a draw.') : t('The game is about even.');
  if (certain) return t('{mark} can win for sure.', { mark });
  return lead < FAR_AHEAD ? t('{mark} is a little ahead.', { mark }) : t('{mark} is far ahead.', { mark });
}

function ending({ result }: Game, blamed: boolean): string {
  if (!result?.winner) return t('The game ended in a draw.');
  const won = t('{mark} won the game.', { mark: letter(result.winner) });
  return blamed ? won : `${won} ${t('No single move lost it.')}`;
}

function betterMove(by: Side, isOwn: boolean, count: number): ComponentChildren {
  const icon = <Icon name="star" filled />;
  return isOwn
    ? rich('You should have played on the {icon} {count, plural, one {star} other {stars}}.', { icon, count })
    : rich('{mark} should have played on the {icon} {count, plural, one {star} other {stars}}.', {
        mark: letter(by),
        icon,
        count,
      });
}

interface VerdictProps {
  game: Game;
  moment: Moment;
  own: Side | undefined;
  /** Whether any move of the game is the one that lost it. */
  blamed: boolean;
  /** A refusal, which takes the place of the explanation. */
  problem: string | null;
  /** What is said until the moment is judged. */
  meanwhile: ComponentChildren;
  /** Whether the moves go by too fast to be read out. */
  playing: boolean;
}

export function Verdict({ game, moment, own, blamed, problem, meanwhile, playing }: VerdictProps) {
  const { played, ply } = moment;

  function headline(): string {
    if (!played) return t('The start');
    const decisive = Math.abs(moment.score - 0.5) >= FAR_AHEAD;
    if (played.lostTheGame) return decisive ? t('This move lost the game') : t('The trouble began here');
    if (played.by === own) return played.better ? t('You had a better move') : t('You played here');
    const mark = letter(played.by);
    return played.better ? t('{mark} had a better move', { mark }) : t('{mark} played here', { mark });
  }

  return (
    <div class="status" aria-live={playing ? 'off' : 'polite'} aria-atomic="true">
      <h1>{headline()}</h1>
      <p class="sr-only">
        {played && t('{mark} played {cell}.', { mark: letter(played.by), cell: cellName(played.move) })}
      </p>
      {problem && <p class="detail note">{problem}</p>}
      <p class="detail" hidden={problem !== null}>
        {played?.better && (
          <b>
            {betterMove(played.by, played.by === own, played.better.length)}{' '}
            <span class="sr-only">{t('Better move: {cells}.', { cells: listed(played.better.map(cellName)) })} </span>
          </b>
        )}
        {!moment.judged ? meanwhile : ply === game.moves.length ? ending(game, blamed) : whoStandsBetter(moment)}
      </p>
    </div>
  );
}
