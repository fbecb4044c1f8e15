import MARKS from 'assets/art/marks.json';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Marks, Side } from '../generated/protocol';
import { Drawing } from './drawing';

/** The id of the reward that the marks below are drawn in. */
export const MarkStyle = createContext<string | null>(null);

/** The players' own marks, which take the place of the marks below. */
export const OwnMarks = createContext<Marks | undefined>(undefined);

/** A drawing stands between the four arms of an X, or in an O. So the sides differ in shape whatever is drawn. */
const FRAMES: Record<Side, string> = {
  x: 'M12 12l10 10M88 12L78 22M12 88l10-10M88 88L78 78',
  o: 'M50 8a42 42 0 0 0 0 84a42 42 0 0 0 0-84',
};

/** An X or an O that draws itself. Whatever holds it says which in words. */
export function Mark({ side }: { side: Side }) {
  const style = useContext(MarkStyle);
  const own = useContext(OwnMarks)?.[side];
  if (own) {
    return (
      <svg class={`mark own ink-${side}`} viewBox="0 0 100 100" aria-hidden="true">
        <Drawing shapes={own.shapes} transform="translate(22 22) scale(.56)" />
        <path d={FRAMES[side]} pathLength={1} />
      </svg>
    );
  }
  const shapes = MARKS[style as keyof typeof MARKS] ?? MARKS.standard;
  const strokes = shapes[side].map((stroke) => <path key={stroke} d={stroke} pathLength={1} />);
  return (
    <svg class={`mark ink-${side}`} viewBox="0 0 100 100" aria-hidden="true">
      {style === 'neon' && <g class="glow">{strokes}</g>}
      {strokes}
      {style === 'neon' && <g class="filament">{strokes}</g>}
    </svg>
  );
}
