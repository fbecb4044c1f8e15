import type { ComponentChildren } from 'preact';
import type { BoardShape } from '../generated/protocol';
import { columnLetter } from './coordinates';

interface FrameProps {
  board: BoardShape;
  /** What X can expect, from 0 to 1. Null if the computer does not say. */
  score: number | null;
  children: ComponentChildren;
}

const labels = (count: number, label: (index: number) => string | number) =>
  Array.from({ length: count }, (_, index) => <span key={index}>{label(index)}</span>);

/** Surrounds a board with its coordinates, and with a bar that shows who stands better. */
export function Frame({ board, score, children }: FrameProps) {
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: a click must not focus a cell, or the arrows would stop stepping.
    <div
      class="frame"
      data-kind={board.kind}
      style={{ '--cols': board.cols }}
      onMouseDown={(event) => event.preventDefault()}
    >
      <div class="frame-columns" aria-hidden="true">
        {labels(board.cols, columnLetter)}
      </div>
      <div class="frame-rows" aria-hidden="true">
        {labels(board.rows, (row) => row + 1)}
      </div>
      {children}
      <div class="balance" data-known={score !== null} style={{ '--score': score ?? 0.5 }} aria-hidden="true">
        X<span />O
      </div>
    </div>
  );
}
