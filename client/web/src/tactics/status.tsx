// How a go at a tactic stands, in words.

import type { ComponentChildren } from 'preact';
import { cellName, smallBoardOf, smallBoardsName } from '../board/cells';
import { letter, other } from '../games/sides';
import type { ListedVariant } from '../generated/protocol';
import { counted } from '../ui/format';
import { type Solving, solverOf } from './solving';

function whereToPlay({ shown, busy }: Solving): string {
  const position = shown.value?.position;
  return position?.boards && !busy.value ? ` Play in ${smallBoardsName(position.legal.map(smallBoardOf))}.` : '';
}

function wordsOf(solving: Solving, variant: ListedVariant): [headline: string, detail: string] {
  const solver = solverOf(solving.task);
  const left = solving.movesLeft.value;
  const hinted = solving.callout.value?.cell ?? [0, 0];
  switch (solving.stage.value) {
    case 'start':
      return [
        `Win in ${counted(solving.task.length, 'move')}`,
        `You are ${letter(solver)}${solving.task.length > 1 ? ', and only one move wins' : ''}.${whereToPlay(solving)}`,
      ];
    case 'checking':
      return ['Checking…', 'Does that move win?'];
    case 'right':
      return ['Good move!', `${left ? `${counted(left, 'more move')} to win.` : 'Keep going.'}${whereToPlay(solving)}`];
    case 'wrong':
      return ['Not that one', `${letter(other(solver))} could stop you. Try again.`];
    case 'unproved':
      return ['Too hard to tell', 'That is not counted as wrong. Look for a stronger threat.'];
    case 'hint':
      return ['Here is a hint', `Try ${variant.board.gravity ? `column ${hinted[1] + 1}` : cellName(hinted)}.`];
    case 'showing':
      return ['Watch closely', `This is how ${letter(solver)} wins.`];
    case 'shown':
      return ['That is the win', 'Try it yourself, or go on to the next.'];
    case 'won':
      return solving.missed.value ? ['You got there!', 'Well done for not giving up.'] : ['Solved!', 'Well spotted.'];
  }
}

interface StatusProps {
  solving: Solving;
  variant: ListedVariant;
  /** Said in place of the stage's own detail. */
  remark: ComponentChildren;
}

export function Status({ solving, variant, remark }: StatusProps) {
  const [headline, detail] = wordsOf(solving, variant);
  const { moves = [], position } = solving.shown.value ?? {};
  const last = moves.at(-1);
  const solver = solverOf(solving.task);
  return (
    <div class="status" aria-live="polite" data-stage={solving.stage.value}>
      <h1 aria-atomic="true">{headline}</h1>
      <p class="sr-only" aria-atomic="true">
        {last && position?.turn === solver && `${letter(other(solver))} played ${cellName(last)}.`}
      </p>
      <p class="detail" aria-atomic="true">
        {remark ?? detail}
      </p>
    </div>
  );
}
