// The puzzle's board: a labelled grid that takes the input, under the drawing of a scene.

import { useState } from 'preact/hooks';
import { cellName, includesCell, sameCell } from '../board/cells';
import { useCursor } from '../board/cursor';
import { Grid } from '../board/grid';
import type { Cell, Move } from '../generated/protocol';
import { PIECE_ART } from './art';
import { cellsWith, isHole, type Layout, pieceAt, targetOf } from './pieces';
import { cellUnder, usePointer } from './pointer';
import type { Scene } from './scene';
import type { Hand } from './selection';
import { Arrow, At, Stage } from './stage';

interface PuzzleBoardProps {
  /** What is so, and what a screen reader is told. The scene may still be on its way there. */
  position: Layout;
  scene: Scene;
  /** None where the board is only looked at. */
  hand?: Hand;
  hint?: Move;
  broken: boolean;
  onEscape(): void;
}

export function PuzzleBoard({ position, scene, hand, hint, broken, onEscape }: PuzzleBoardProps) {
  const { board, launcher, missile } = position;
  const size = board.length;
  const [sphere] = cellsWith(board, 'sphere');
  const { grid, cursor, setCursor } = useCursor(size, size, Boolean(hand), sphere);
  const { point, handlers, endsDrag } = usePointer(size, hand);
  const [byKeys, setByKeys] = useState(false);
  const held = hand?.held;
  const isTarget = (cell: Cell) => includesCell(hand?.targets ?? [], cell);
  const pointed = byKeys ? cursor : point && cellUnder(point);
  const aimedAt = pointed && isTarget(pointed) ? pointed : null;
  // The ghost settles on a square that it may take, and else follows the pointer once that has left the piece.
  const roams = point && !byKeys && !sameCell(cellUnder(point), held?.cell);
  const ghostAt = aimedAt ?? (roams ? ([point[0] - 0.5, point[1] - 0.5] satisfies Cell) : null);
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
    if (event.key === 'Escape') (held ? hand.putBack : onEscape)();
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) hand?.act('tap', cell);
  }

  const square = (cell: Cell) => (
    <td
      key={cell[1]}
      class="square"
      tabIndex={sameCell(cell, cursor) ? 0 : -1}
      aria-label={describe(cell)}
      aria-disabled={!isTarget(cell) && !hand?.canLift(cell)}
      data-held={sameCell(cell, held?.cell)}
      data-repeats={!sameCell(cell, held?.cell)}
      data-target={isTarget(cell)}
      data-aimed={sameCell(cell, aimedAt)}
      data-hint={Boolean(hint && sameCell(cell, targetOf(hint)))}
      onClick={(event) => endsDrag(event) || hand?.act('tap', cell)}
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
