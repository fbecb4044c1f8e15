import type { ComponentChildren } from 'preact';
import { MarkStyle, OwnMarks } from '../board/mark';
import type { Marks, Style } from '../generated/protocol';

interface DressedProps {
  look: Style;
  marks?: Marks;
  class: string;
  children: ComponentChildren;
}

/** Shows the boards and marks inside it in a look, and with the players' own marks. */
export function Dressed({ look, marks, children, ...rest }: DressedProps) {
  return (
    <div data-board={look.board} data-marks={look.marks} {...rest}>
      <MarkStyle.Provider value={look.marks}>
        <OwnMarks.Provider value={marks}>{children}</OwnMarks.Provider>
      </MarkStyle.Provider>
    </div>
  );
}
