// Everything that stands on the puzzle's squares, as one drawing.

import type { ComponentChildren } from 'preact';
import type { Cell, Move } from '../generated/protocol';
import { Blast, Hole, Launcher, Missile, PIECE_ART } from './art';
import { cellsWith, PIECES, type Piece, targetOf } from './pieces';
import type { Scene } from './scene';

const SQUARE = 100;

const centreOf = ([row, col]: Move) => [(col + 0.5) * SQUARE, (row + 0.5) * SQUARE];

/** The turn that makes something which points down the board point from one cell to another. */
const bearing = (from: Move, to: Cell) => `rotate(${Math.atan2(from[1] - to[1], to[0] - from[0])}rad)`;

export function At({ cell, look, children }: { cell: Move; look?: string; children: ComponentChildren }) {
  return (
    <g class={look} style={{ transform: `translate(${centreOf(cell).join('px, ')}px)` }}>
      {children}
    </g>
  );
}

export function Arrow({ move }: { move: Move }) {
  const to = targetOf(move);
  const middle: Cell = [(move[0] + to[0]) / 2, (move[1] + to[1]) / 2];
  return (
    <At cell={middle}>
      <path class="arrow" d="M-7-18h14v20h11L0 24-18 2h11z" style={{ transform: bearing(move, to) }} />
    </At>
  );
}

interface StageProps {
  scene: Scene;
  held?: Piece;
  /** Whether the sphere has been hit. */
  broken?: boolean;
  children?: ComponentChildren;
}

export function Stage({ scene, held, broken, children }: StageProps) {
  const { board, launcher, missile, trail = [], flyingFrom, blast } = scene;
  const [sphere] = cellsWith(board, 'sphere');
  const aim = missile && (flyingFrom ? bearing(flyingFrom, missile) : sphere && bearing(missile, sphere));

  function piece(name: Piece) {
    const [cell] = cellsWith(board, name);
    const Art = PIECE_ART[name];
    return (
      cell && (
        <At key={name} cell={cell} look={`piece ${name}`}>
          <g data-held={name === held}>
            <Art />
            {broken && name === 'sphere' && <path class="cracks" d="M4-36L-5-17 8-6-4 9l6 23M8-6l17 4M-5-17l-17 5" />}
          </g>
        </At>
      )
    );
  }

  return (
    <svg class="stage" viewBox={`0 0 ${board.length * SQUARE} ${board.length * SQUARE}`} aria-hidden="true">
      <g>
        {cellsWith(board, 'hole').map((cell) => (
          <At key={String(cell)} cell={cell}>
            <Hole />
          </At>
        ))}
      </g>
      <polyline class="trail" points={trail.flatMap(centreOf).join(' ')} />
      {launcher && (
        <At key={`launcher ${launcher}`} cell={launcher} look="launcher">
          <Launcher />
        </At>
      )}
      {blast && (
        <At key={`scorch ${blast}`} cell={blast} look="scorch">
          <Blast />
        </At>
      )}
      <g key="pieces">{PIECES.map(piece)}</g>
      {missile && (
        <At key="missile" cell={missile} look="missile">
          <g style={{ transform: aim }}>
            <Missile />
          </g>
        </At>
      )}
      {blast && (
        <At key={`blast ${blast}`} cell={blast} look="blast">
          <Blast />
        </At>
      )}
      <g key="over">{children}</g>
    </svg>
  );
}

/** A position as one small picture. */
export function PuzzleThumbnail({ position }: { position: Scene }) {
  return (
    <span class="picture puzzle-thumbnail" style={{ '--rows': position.board.length }}>
      <Stage scene={position} />
    </span>
  );
}
