import { useMemo, useRef, useState } from 'preact/hooks';
import { Board } from '../board/board';
import { includesCell, smallBoardOf, smallBoardsName } from '../board/cells';
import { playComputer } from '../games/start';
import { variantName } from '../games/variants';
import type { Cell } from '../generated/protocol';
import { destinationsOf } from '../play/destinations';
import { sound } from '../sounds';
import { useAttempt } from '../ui/attempt';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { useTitle } from '../ui/sheet';
import type { Lesson, Step } from './lessons';
import { after, before, cellsIn } from './scene';

interface Progress {
  index: number;
  move?: Cell;
  /** Said in place of the step's own words. */
  remark?: string;
}

export function LessonView({ variant, steps }: Lesson) {
  const [{ index, move, remark }, setProgress] = useState<Progress>({ index: 0 });
  const onward = useRef<HTMLButtonElement>(null);
  const { attempt, busy, problem } = useAttempt();
  const step = steps[index] as Step;
  const start = useMemo(() => before(variant, step), [variant, step]);
  const position = move ? after(start, step, move) : start;
  const goal = cellsIn(step.goal);
  const [from, to] = cellsIn(step.line);
  const isLast = index === steps.length - 1;
  const openBoards = smallBoardsName(position.legal.map(smallBoardOf));
  useTitle(`How to play ${variantName(variant)}`);

  function choose(cell: Cell): void {
    if (move) return;
    if (includesCell(goal.length > 0 ? goal : start.legal, cell)) {
      sound(step.line ? 'win' : 'moveX');
      setProgress({ index, move: cell });
      return;
    }
    sound('refused');
    const place =
      goal.length > 0 ? 'the cell with the bulb' : `an empty cell${start.boards ? ` in ${openBoards}` : ''}`;
    setProgress({ index, remark: `Not there. Try ${place}.` });
  }

  const goOn = () =>
    isLast ? attempt(() => playComputer({ variant, level: 'easy', side: 'x' })) : setProgress({ index: index + 1 });

  return (
    <div class="game">
      <div class="game-layout lesson" style={{ '--shape': 1 }}>
        <div class="seat seat-far">
          <Link to="guide">
            <Icon name="back" />
            Guide
          </Link>
          <b>
            {variantName(variant)}: {index + 1} of {steps.length}
          </b>
        </div>
        <Board
          label={`${variantName(variant)} board`}
          position={position}
          mover={move ? null : 'x'}
          lastMove={move ?? cellsIn(step.o).at(-1)}
          lines={move && from && to ? [[from, to]] : []}
          drawsCountForBoth={variant === 'super'}
          callouts={move ? [] : goal.map((cell) => ({ cell, kind: 'hint' }))}
          destinationsOf={(cell) => destinationsOf(start, cell)}
          onChoose={choose}
          onPreview={() => setProgress({ index, remark: 'Tap it again to play there.' })}
          onEscape={() => onward.current?.focus()}
        />
        <div class="card panel" data-won={Boolean(move)}>
          <div class="status" aria-live="polite" aria-atomic="true">
            <h1>{step.title}</h1>
            <p class="detail">{problem ?? remark ?? (move ? step.done.replace('{board}', openBoards) : step.ask)}</p>
          </div>
          <div class="actions">
            <button
              type="button"
              class="button rests"
              aria-disabled={!move && index === 0}
              onClick={() => setProgress({ index: move ? index : Math.max(0, index - 1) })}
            >
              {move ? 'Try again' : 'Back'}
            </button>
            <button
              ref={onward}
              type="button"
              class={move ? 'button primary' : 'button'}
              aria-disabled={busy}
              onClick={goOn}
            >
              {isLast ? 'Play a real game' : move ? 'Next' : 'Skip'}
            </button>
          </div>
        </div>
      </div>
    </div>
  );
}
