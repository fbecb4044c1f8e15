import type { TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Cell } from '../generated/protocol';
import type { PieceSelection } from './selection';

/** A press becomes a drag once it has gone this share of a square. */
const DRAG_FROM = 0.25;

/** A place on the board, in squares from its top left corner. */
type Point = [down: number, across: number];

type Pointing = TargetedPointerEvent<HTMLElement>;

export const cellUnder = ([down, across]: Point): Cell => [Math.floor(down), Math.floor(across)];

/** Where the pointer is on a board of `size` squares a side, and the dragging of pieces. Taps are left to `click`. */
export function usePointer(size: number, selection: PieceSelection | undefined) {
  const [point, setPoint] = useState<Point | null>(null);
  const press = useRef<{ from: Point; dragging: boolean } | null>(null);
  const droppedAt = useRef(-Infinity);

  function pointOf({ currentTarget, clientX, clientY }: Pointing): Point {
    const { left, top, width, height } = currentTarget.getBoundingClientRect();
    return [((clientY - top) / height) * size, ((clientX - left) / width) * size];
  }

  function letGo(): void {
    press.current = null;
    setPoint(null);
  }

  const handlers = {
    onPointerDown(event: Pointing): void {
      droppedAt.current = -Infinity;
      if (event.isPrimary && event.button === 0) press.current = { from: pointOf(event), dragging: false };
    },
    onPointerMove(event: Pointing): void {
      if (!event.isPrimary) return;
      const now = pointOf(event);
      const pressed = press.current;
      setPoint(now);
      if (!pressed || pressed.dragging) return;
      if (Math.hypot(now[0] - pressed.from[0], now[1] - pressed.from[1]) < DRAG_FROM) return;
      pressed.dragging = true;
      event.currentTarget.setPointerCapture(event.pointerId);
      selection?.act('lift', cellUnder(pressed.from));
    },
    onPointerUp(event: Pointing): void {
      if (!event.isPrimary) return;
      if (press.current?.dragging) {
        const cell = cellUnder(pointOf(event));
        droppedAt.current = event.timeStamp;
        if (cell.every((index) => index >= 0 && index < size)) selection?.act('drop', cell);
        else selection?.putBack();
      }
      press.current = null;
    },
    onPointerCancel: letGo,
    onPointerLeave: letGo,
  };

  return {
    point,
    handlers: selection ? handlers : {},
    /** A finger's short drag ends in a click too. */
    endsDrag: (click: Event): boolean => click.timeStamp - droppedAt.current < 100,
  };
}
