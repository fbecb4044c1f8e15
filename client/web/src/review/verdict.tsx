// What the review says of a moment, in words for a child.

import type { ComponentChildren } from 'preact';
import { cellName } from '../board/cells';
import { letter } from '../games/sides';
import type { Game, Side } from '../generated/protocol';
import { Icon } from '../ui/icon';
import type { Moment } from './moment';

/** How far from an even score a side must be to be ahead, and far ahead. */
const AHEAD = 0.1;
const FAR_AHEAD = 0.3;

export function whoStandsBetter({ score, certain }: Pick<Moment, 'score' | 'certain'>): string {
  const lead = Math.abs(score - 0.5);
  const leader = letter(score > 0.5 ? 'x' : 'o');
  if (lead < AHEAD) return certain ? 'With no mistakes, it is a draw.' : 'The game is about even.';
  if (certain) return `${leader} can win for sure.`;
  return `${leader} is ${lead < FAR_AHEAD ? 'a little' : 'far'} ahead.`;
}

function ending({ result }: Game, blamed: boolean): string {
  if (!result?.winner) return 'The game ended in a draw.';
  return `${letter(result.winner)} won the game.${blamed ? '' : ' No single move lost it.'}`;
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
  const who = played && (played.by === own ? 'You' : letter(played.by));

  function headline(): string {
    if (!played) return 'The start';
    const decisive = Math.abs(moment.score - 0.5) >= FAR_AHEAD;
    if (played.lostTheGame) return decisive ? 'This move lost the game' : 'The trouble began here';
    return played.better ? `${who} had a better move` : `${who} played here`;
  }

  return (
    <div class="status" aria-live={playing ? 'off' : 'polite'} aria-atomic="true">
      <h1>{headline()}</h1>
      <p class="sr-only">{played && `${letter(played.by)} played ${cellName(played.move)}.`}</p>
      {problem && <p class="detail note">{problem}</p>}
      <p class="detail" hidden={problem !== null}>
        {played?.better && (
          <b>
            {who} should have played on the <Icon name="star" filled /> {played.better.length > 1 ? 'stars' : 'star'}
            <span class="sr-only">, at {played.better.map(cellName).join(' and ')}</span>.{' '}
          </b>
        )}
        {!moment.judged ? meanwhile : ply === game.moves.length ? ending(game, blamed) : whoStandsBetter(moment)}
      </p>
    </div>
  );
}
