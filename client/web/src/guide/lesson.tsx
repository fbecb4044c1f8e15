import { useMemo, useState } from 'preact/hooks';
import { Board } from '../board/board';
import { includesCell, smallBoardOf, smallBoardsName } from '../board/cells';
import { go } from '../browser/address';
import { ladderPath } from '../computer/ladder-games';
import { playComputer } from '../games/start';
import type { Cell, ListedVariant } from '../generated/protocol';
import { t, translated } from '../language/messages';
import { sound } from '../sound/tunes';
import { LessonFrame, stepInAddress } from './frame';
import type { Step } from './lessons';
import { after, before, cellsIn } from './positions';

interface Progress {
  index: number;
  move?: Cell;
  /** Said in place of the step's own words. */
  remark?: string;
}

export function LessonView({ variant, steps }: { variant: ListedVariant; steps: Step[] }) {
  const [{ index, move, remark }, setProgress] = useState<Progress>({ index: stepInAddress(steps.length) });
  const step = steps[index] as Step;
  const start = useMemo(() => before(variant.board, step), [variant, step]);
  const position = move ? after(start, step, move) : start;
  const goal = cellsIn(step.goal);
  const [from, to] = cellsIn(step.line);
  const openBoards = smallBoardsName(position.legal.map(smallBoardOf));

  function whereInstead(): string {
    if (goal.length > 0) return t('Not there. Try the cell with the bulb.');
    return start.boards
      ? t('Not there. Try an empty cell in {board}.', { board: openBoards })
      : t('Not there. Try an empty cell.');
  }

  function choose(cell: Cell): void {
    if (move) return;
    if (includesCell(goal.length > 0 ? goal : start.legal, cell)) {
      sound(step.line ? 'win' : 'moveX');
      setProgress({ index, move: cell });
      return;
    }
    sound('refused');
    setProgress({ index, remark: whereInstead() });
  }

  return (
    <LessonFrame
      name={variant.title}
      index={index}
      count={steps.length}
      title={translated(step.title)}
      words={remark ?? (move ? translated(step.done, { board: openBoards }) : translated(step.ask))}
      done={Boolean(move)}
      onStep={(wanted) => setProgress({ index: wanted })}
      ending={variant.ladder ? t('Climb the ladder') : undefined}
      onPlay={() =>
        variant.ladder
          ? go(ladderPath(variant.name))
          : playComputer({ variant: variant.name, level: 'easy', side: 'x' })
      }
    >
      {(onEscape) => (
        <Board
          variant={variant}
          position={position}
          mover={move ? null : 'x'}
          lastMove={move ?? cellsIn(step.o).at(-1)}
          lines={move && from && to ? [[from, to]] : []}
          callouts={move ? [] : goal.map((cell) => ({ cell, kind: 'hint' }))}
          onChoose={choose}
          onPreview={() => setProgress({ index, remark: t('Tap it again to play there.') })}
          onEscape={onEscape}
        />
      )}
    </LessonFrame>
  );
}
