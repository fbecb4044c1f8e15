import { useState } from 'preact/hooks';
import { sameCell } from '../board/cells';
import { playPuzzle } from '../games/start';
import type { Move, PieceMove } from '../generated/protocol';
import { t, translated } from '../language/messages';
import { useTurnAnimation } from '../puzzle/animation';
import { PuzzleBoard } from '../puzzle/board';
import { type Piece, pieceAt, targetOf } from '../puzzle/pieces';
import type { Turn } from '../puzzle/scene';
import { usePieceSelection } from '../puzzle/selection';
import { sound } from '../sound/tunes';
import { LessonFrame, stepInAddress } from './frame';
import { PUZZLE_STEPS, type PuzzleStep } from './lessons';
import { cellsIn } from './positions';

const NOT_THAT_ONE: Record<Piece, string> = {
  sphere: t('Not that one. Tap the sphere, then follow the arrow.'),
  cube: t('Not that one. Tap the cube, then follow the arrow.'),
  cylinder: t('Not that one. Tap the cylinder, then follow the arrow.'),
};

export function PuzzleLesson({ name }: { name: string }) {
  const [{ index, turn, remark }, setProgress] = useState<{ index: number; turn?: Turn; remark?: string }>({
    index: stepInAddress(PUZZLE_STEPS.length),
  });
  const step = PUZZLE_STEPS[index] as PuzzleStep;
  const { before, move, flight = [], after } = step;
  const legal = cellsIn(step.allowed).map((to): PieceMove => [move[0], move[1], ...to]);
  const position = turn ? { ...after, legal: [] } : { ...before, legal };
  const { scene, arrived } = useTurnAnimation(position, turn ?? null);

  function refuse(): void {
    sound('refused');
    setProgress({ index, remark: NOT_THAT_ONE[pieceAt(before.board, move) ?? 'sphere'] });
  }

  function play(chosen: Move): void {
    sound(step.wins ? 'win' : 'moveX');
    setProgress({ index, turn: { before, move: chosen, flight, after } });
  }

  const selection = usePieceSelection({
    position,
    onPick: () => setProgress({ index }),
    onMove: (chosen) => (sameCell(targetOf(chosen), targetOf(move)) ? play(chosen) : refuse()),
    onRefuse: refuse,
  });

  return (
    <LessonFrame
      name={name}
      index={index}
      count={PUZZLE_STEPS.length}
      title={translated(step.title)}
      words={remark ?? translated(turn ? step.done : step.ask)}
      done={Boolean(turn)}
      onStep={(wanted) => setProgress({ index: wanted })}
      onPlay={() => playPuzzle({ difficulty: 'easy' })}
    >
      {(onEscape) => (
        <PuzzleBoard
          key={index}
          position={position}
          scene={scene}
          selection={turn ? undefined : selection}
          hint={turn ? undefined : move}
          broken={Boolean(step.loses && turn && arrived)}
          onEscape={onEscape}
        />
      )}
    </LessonFrame>
  );
}
