import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { playEffect } from '../sound/effects';
import type { Layout } from './pieces';
import { type Beat, beatsOf, type Scene, type Turn } from './scene';

const stillness = matchMedia('(prefers-reduced-motion: reduce)');

function beatsToShow(turn: Turn | null, acted: boolean): Beat[] {
  const beats = turn ? beatsOf(turn) : [];
  if (acted && !stillness.matches) return beats;
  const effect = acted ? beats.flatMap((beat) => beat.effect ?? []).at(-1) : undefined;
  return beats.slice(-1).map(({ scene }) => ({ scene, effect, ms: 0 }));
}

interface Show {
  scene: Scene;
  /** Whether the scene has caught up with the layout. */
  arrived: boolean;
  /** Whether the smoke has cleared too. */
  settled: boolean;
}

/**
 * What to draw of `layout`. The `turn` that led to it is acted out once, unless
 * `acted` is false. The next turn cuts it short, so nobody ever waits for it.
 */
export function useShow(layout: Layout, turn: Turn | null, acted = true): Show {
  const beats = useMemo(() => beatsToShow(turn, acted), [turn]);
  const [reached, setReached] = useState({ beats, index: 0 });
  const index = reached.beats === beats ? reached.index : 0;
  const beat = beats[index];

  useLayoutEffect(() => {
    if (beat?.effect) playEffect(beat.effect);
    if (!beat?.ms) return undefined;
    const timer = setTimeout(() => setReached({ beats, index: index + 1 }), beat.ms);
    return () => clearTimeout(timer);
  }, [beat]);

  return { scene: (beat ?? beats.at(-1))?.scene ?? layout, arrived: index >= beats.length - 1, settled: !beat?.ms };
}
