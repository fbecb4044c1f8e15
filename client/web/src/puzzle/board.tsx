// The puzzle's board: a labelled grid that takes the input, under the drawing of a scene.

import { useState } from 'preact/hooks';
import { cellName, includesCell, sameCell } from '../board/cells';
import { Grid, useCursor } from '../board/grid';
import type { Cell, Move } from '../generated/protocol';
import { PIECE_ART } from './art';
import { cellsWith, isHole, type Layout, pieceAt, targetOf } from './pieces';
import { cellUnder, usePointer } from './pointer';
import type { Scene } from './scene';
import type { PieceSelection } from './selection';
import { Arrow, At, Stage } from './stage';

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

  function describe(cell: Cell): string {
    const things = [
      pieceAt(board, cell),
      sameCell(cell, launcher) && 'launcher',
      sameCell(cell, missile) && 'missile',
      isHole(board, cell) && 'hole',
    ].filter(Boolean);
    const facts = [
      cellName(cell),
      things.join(' over a ') || 'empty',
      cell[0] === 0 && 'goal',
      sameCell(cell, held?.cell) && 'picked up',
      isTarget(cell) && `the ${held?.piece} can go here`,
      hint && (sameCell(cell, hint) || sameCell(cell, targetOf(hint))) && 'hint',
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
    <div class="board puzzle-board" style={{ '--cols': size }} onPointerMove={() => setByKeys(false)}>
      <div class="board-face" {...handlers}>
        <Grid table={grid} label="Puzzle board" board={board} square={square} />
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
