import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playEffect } from '../sound/effects';
import { useTimeout } from '../ui/timers';
import type { Layout } from './pieces';
import { type Frame, framesOf, type Scene, type Turn } from './scene';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

function framesToShow(turn: Turn | null, animated: boolean): Frame[] {
  const frames = turn ? framesOf(turn) : [];
  if (animated && !reducedMotion.matches) return frames;
  const effect = animated ? frames.flatMap((frame) => frame.effect ?? []).at(-1) : undefined;
  return frames.slice(-1).map(({ scene }) => ({ scene, effect, ms: 0 }));
}

interface TurnAnimation {
  scene: Scene;
  /** Whether the scene has caught up with the layout. */
  arrived: boolean;
  /** Whether the last frame, such as a blast, has ended too. */
  settled: boolean;
}

/**
 * What to draw of `layout`. The `turn` that led to it is animated once, unless
 * `animated` is false. The next turn cuts it short, so nobody ever waits for it.
 */
export function useTurnAnimation(layout: Layout, turn: Turn | null, animated = true): TurnAnimation {
  const frames = useMemo(() => framesToShow(turn, animated), [turn]);
  const [reached, setReached] = useState({ frames, index: 0 });
  const index = reached.frames === frames ? reached.index : 0;
  const frame = frames[index];

  useLayoutEffect(() => frame?.effect && playEffect(frame.effect), [frame]);
  useTimeout(frame?.ms || null, () => setReached({ frames, index: index + 1 }), [frame]);

  return { scene: (frame ?? frames.at(-1))?.scene ?? layout, arrived: index >= frames.length - 1, settled: !frame?.ms };
}
