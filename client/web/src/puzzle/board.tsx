// The puzzle's board: a labelled grid that takes the input, under the drawing of a scene.

import { useState } from 'preact/hooks';
import { cellName, includesCell, sameCell } from '../board/cells';
import { Grid, useCursor } from '../board/grid';
import type { Cell, Move } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { PIECE_ART } from './art';
import { cellsWith, isHole, type Layout, type Piece, pieceAt, targetOf } from './pieces';
import { cellUnder, usePointer } from './pointer';
import type { Scene } from './scene';
import type { PieceSelection } from './selection';
import { Arrow, At, Stage } from './stage';

const PIECE_NAMES: Record<Piece, string> = {
  sphere: t('sphere'),
  cube: t('cube'),
  cylinder: t('cylinder'),
};

const CAN_GO_HERE: Record<Piece, string> = {
  sphere: t('the sphere can go here'),
  cube: t('the cube can go here'),
  cylinder: t('the cylinder can go here'),
};

interface PuzzleBoardProps {
  /** The real position, which a screen reader is told. The animated scene may lag behind it. */
  position: Layout;
  scene: Scene;
  /** None where the board is only looked at. */
  selection?: PieceSelection;
  hint?: Move;
  broken: boolean;
  onEscape(): void;
}

export function PuzzleBoard({ position, scene, selection, hint, broken, onEscape }: PuzzleBoardProps) {
  const { board, launcher, missile } = position;
  const size = board.length;
  const [sphere] = cellsWith(board, 'sphere');
  const { grid, cursor, setCursor } = useCursor(size, size, Boolean(selection), sphere);
  const { point, handlers, endsDrag } = usePointer(size, selection);
  const [byKeys, setByKeys] = useState(false);
  const held = selection?.held;
  const isTarget = (cell: Cell) => includesCell(selection?.targets ?? [], cell);
  const pointed = byKeys ? cursor : point && cellUnder(point);
  const aimedAt = pointed && isTarget(pointed) ? pointed : null;
  // The ghost settles on a square that it may take, and else follows the pointer once that has left the piece.
  const followsPointer = point && !byKeys && !sameCell(cellUnder(point), held?.cell);
  const ghostAt = aimedAt ?? (followsPointer ? ([point[0] - 0.5, point[1] - 0.5] satisfies Cell) : null);
  const Ghost = held && PIECE_ART[held.piece];

  function contentsOf(cell: Cell): string {
    const piece = pieceAt(board, cell);
    const hasMissile = sameCell(cell, missile);
    if (isHole(board, cell)) return hasMissile ? t('missile over a hole') : t('hole');
    const things = [piece && PIECE_NAMES[piece], sameCell(cell, launcher) && t('launcher'), hasMissile && t('missile')];
    return things.filter(Boolean).join(', ') || t('empty');
  }

  function describe(cell: Cell): string {
    const facts = [
      cellName(cell),
      contentsOf(cell),
      cell[0] === 0 && tIn('the row to reach', 'goal'),
      sameCell(cell, held?.cell) && t('picked up'),
      held && isTarget(cell) && CAN_GO_HERE[held.piece],
      hint && (sameCell(cell, hint) || sameCell(cell, targetOf(hint))) && t('hint'),
    ];
    return facts.filter(Boolean).join(', ');
  }

  function press(event: KeyboardEvent, cell: Cell): void {
    setByKeys(true);
    if (event.key === 'Escape') (held ? selection.putBack : onEscape)();
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) selection?.act('tap', cell);
  }

  const square = (cell: Cell) => (
    <td
      key={cell[1]}
      class="square"
      tabIndex={sameCell(cell, cursor) ? 0 : -1}
      aria-label={describe(cell)}
      aria-disabled={!isTarget(cell) && !selection?.canLift(cell)}
      data-held={sameCell(cell, held?.cell)}
      data-repeats={!sameCell(cell, held?.cell)}
      data-target={isTarget(cell)}
      data-aimed={sameCell(cell, aimedAt)}
      data-hint={Boolean(hint && sameCell(cell, targetOf(hint)))}
      onClick={(event) => endsDrag(event) || selection?.act('tap', cell)}
      onKeyDown={(event) => press(event, cell)}
      onFocus={() => setCursor(cell)}
    />
  );

  return (
    <div class="board puzzle-board" dir="ltr" style={{ '--cols': size }} onPointerMove={() => setByKeys(false)}>
      <div class="board-face" {...handlers}>
        <Grid table={grid} label={t('Puzzle board')} board={board} square={square} />
        <Stage scene={scene} held={held?.piece} broken={broken}>
          {hint && <Arrow move={hint} />}
          {Ghost && ghostAt && (
            <At cell={ghostAt} look="piece-ghost">
              <Ghost />
            </At>
          )}
        </Stage>
      </div>
    </div>
  );
}
