// How a go at a tactic stands, in words.

import type { ComponentChildren } from 'preact';
import { cellName, smallBoardOf, smallBoardsName } from '../board/cells';
import { letter, other } from '../games/sides';
import type { ListedVariant } from '../generated/protocol';
import { t } from '../language/messages';
import { type Solving, solverOf } from './solving';

function whereToPlay({ shown, busy }: Solving): string {
  const position = shown.value?.position;
  return position?.boards && !busy.value
    ? ` ${t('Play in {board}.', { board: smallBoardsName(position.legal.map(smallBoardOf)) })}`
    : '';
}

function wordsOf(solving: Solving, variant: ListedVariant): [headline: string, detail: string] {
  const solver = solverOf(solving.task);
  const mark = letter(solver);
  const { length } = solving.task;
  const left = solving.movesLeft.value;
  const hinted = solving.callout.value?.cell ?? [0, 0];
  switch (solving.stage.value) {
    case 'start':
      return [
        t('Win in {count, plural, one {# move} other {# moves}}', { count: length }),
        (length > 1 ? t('You are {mark}, and only one move wins.', { mark }) : t('You are {mark}.', { mark })) +
          whereToPlay(solving),
      ];
    case 'checking':
      return [t('Checking…'), t('Does that move win?')];
    case 'right':
      return [
        t('Good move!'),
        (left
          ? t('{count, plural, one {# more move} other {# more moves}} to win.', { count: left })
          : t('Keep going.')) + whereToPlay(solving),
      ];
    case 'wrong':
      return [t('Not that one'), t('{mark} could stop you. Try again.', { mark: letter(other(solver)) })];
    case 'unproved':
      return [t('Too hard to tell'), t('That is not counted as wrong. Look for a stronger threat.')];
    case 'hint':
      return [
        t('Here is a hint'),
        variant.board.gravity
          ? t('Try column {column}.', { column: hinted[1] + 1 })
          : t('Try {cell}.', { cell: cellName(hinted) }),
      ];
    case 'showing':
      return [t('Watch closely'), t('This is how {mark} wins.', { mark })];
    case 'shown':
      return [t('That is the win'), t('Try it yourself, or go on to the next.')];
    case 'won':
      return solving.missed.value
        ? [t('You got there!'), t('Well done for not giving up.')]
        : [t('Solved!'), t('Well spotted.')];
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
        {last &&
          position?.turn === solver &&
          t('{mark} played {cell}.', { mark: letter(other(solver)), cell: cellName(last) })}
      </p>
      <p class="detail" aria-atomic="true">
        {remark ?? detail}
      </p>
    </div>
  );
}
