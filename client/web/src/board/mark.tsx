import MARKS from 'assets/art/marks.json';
import { type ComponentChildren, createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { letter } from '../games/sides';
import type { Marks, Side, Style } from '../generated/protocol';
import { Drawing } from './drawing';

const STYLES = new Map<string | null, typeof MARKS.standard>(Object.entries(MARKS));

/** The id of the reward that the marks below are drawn in. */
const MarkStyle = createContext<string | null>(null);

/** The players' own marks, which take the place of the marks below. */
const OwnMarks = createContext<Marks | undefined>(undefined);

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
  const shapes = STYLES.get(style) ?? MARKS.standard;
  const strokes = shapes[side].map((stroke) => <path key={stroke} d={stroke} pathLength={1} />);
  return (
    <svg class={`mark ink-${side}`} viewBox="0 0 100 100" aria-hidden="true">
      {style === 'neon' && <g class="glow">{strokes}</g>}
      {strokes}
      {style === 'neon' && <g class="filament">{strokes}</g>}
    </svg>
  );
}

interface BoardThemeProps {
  look: Style;
  marks?: Marks;
  class: string;
  children: ComponentChildren;
}

/** Applies the chosen board and mark styles, and the players' drawn marks, to everything inside it. */
export function BoardTheme({ look, marks, children, ...rest }: BoardThemeProps) {
  return (
    <div data-board={look.board} data-marks={look.marks} {...rest}>
      <MarkStyle.Provider value={look.marks}>
        <OwnMarks.Provider value={marks}>{children}</OwnMarks.Provider>
      </MarkStyle.Provider>
    </div>
  );
}

/** A mark on a small square of its own. If it is `labelled`, a screen reader says its letter. */
export function MarkTile({ side, labelled }: { side: Side; labelled?: boolean }) {
  return (
    <>
      <span class="tile">
        <Mark side={side} />
      </span>
      {labelled && <span class="sr-only">{letter(side)}: </span>}
    </>
  );
}
