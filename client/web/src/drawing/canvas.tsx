// Where a mark is drawn: by dragging, or with the arrow keys and Enter.

import { useState } from 'preact/hooks';
import { Drawing } from '../board/drawing';
import type { Shape } from '../generated/protocol';
import { t } from '../language/messages';

export type Pen = Pick<Shape, 'kind' | 'colour' | 'filled'>;
type Point = readonly [x: number, y: number];

/** Points snap to this, so that a finger can make ends meet. */
const GRID = 5;
const STEPS: Record<string, Point> = {
  ArrowLeft: [-GRID, 0],
  ArrowRight: [GRID, 0],
  ArrowUp: [0, -GRID],
  ArrowDown: [0, GRID],
};

const snapped = (value: number) => Math.max(0, Math.min(100, Math.round(value / GRID) * GRID));

function pointOf({ clientX, clientY, currentTarget }: PointerEvent): Point {
  const { left, top, width, height } = (currentTarget as Element).getBoundingClientRect();
  // The picture has a margin of 5 around its square of 100.
  return [snapped((110 * (clientX - left)) / width - 5), snapped((110 * (clientY - top)) / height - 5)];
}

export function Canvas({ shapes, pen, onDraw }: { shapes: Shape[]; pen: Pen; onDraw(shape: Shape): void }) {
  const [at, setAt] = useState<Point>([50, 50]);
  const [from, setFrom] = useState<Point | null>(null);
  const between = ([x1, y1]: Point, [x2, y2]: Point): Shape => ({ ...pen, x1, y1, x2, y2 });

  function finish(end: Point): void {
    if (from) onDraw(between(from, end));
    setFrom(null);
  }

  function touch(event: PointerEvent): void {
    if (!event.isPrimary || event.button !== 0) return;
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    setFrom(pointOf(event));
    setAt(pointOf(event));
  }

  function press(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step) setAt(([x, y]) => [snapped(x + step[0]), snapped(y + step[1])]);
    else if (event.key === 'Escape') setFrom(null);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (from) finish(at);
    else setFrom(at);
    event.preventDefault();
  }

  return (
    <div
      class="canvas"
      role="application"
      aria-label={t('Drawing area. Arrow keys move the pen, and Enter starts and ends a shape.')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the keys that its label names.
      tabIndex={0}
      onPointerDown={touch}
      onPointerMove={(event) => from && event.isPrimary && setAt(pointOf(event))}
      onPointerUp={(event) => event.isPrimary && finish(pointOf(event))}
      onPointerCancel={() => setFrom(null)}
      // Else Chromium takes a quick stroke for a fling, and the next tap, on Undo or Save, for stopping it.
      onTouchStart={(event) => event.preventDefault()}
      onKeyDown={press}
    >
      <svg viewBox="-5 -5 110 110" aria-hidden="true">
        <path class="canvas-rules" d="M0 0h100v100H0zM0 25h100M0 50h100M0 75h100M25 0v100M50 0v100M75 0v100" />
        <Drawing shapes={from ? [...shapes, between(from, at)] : shapes} />
        <circle class="canvas-pen" cx={at[0]} cy={at[1]} r="2.5" />
      </svg>
      <span class="sr-only" aria-live="polite">
        {from
          ? t('{x} across, {y} down, drawing', { x: at[0], y: at[1] })
          : t('{x} across, {y} down', { x: at[0], y: at[1] })}
      </span>
    </div>
  );
}
