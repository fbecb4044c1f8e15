import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Side } from '../generated/protocol';
import { strokesOf } from './mark-shapes';

/** The id of the reward that the marks below are drawn in. */
export const MarkStyle = createContext<string | null>(null);

/** An X or an O that draws itself. Whatever holds it says which in words. */
export function Mark({ side }: { side: Side }) {
  const style = useContext(MarkStyle);
  const strokes = strokesOf(style, side).map((stroke) => <path key={stroke} d={stroke} pathLength={1} />);
  return (
    <svg class={`mark ink-${side}`} viewBox="0 0 100 100" aria-hidden="true">
      {style === 'neon' && <g class="glow">{strokes}</g>}
      {strokes}
      {style === 'neon' && <g class="filament">{strokes}</g>}
    </svg>
  );
}
