import type { ComponentChildren } from 'preact';
import { MarkStyle } from '../board/mark';
import type { Style } from '../generated/protocol';

/** Shows the boards and marks inside it in a look. */
export function Dressed({ look, children, ...rest }: { look: Style; class: string; children: ComponentChildren }) {
  return (
    <div data-board={look.board} data-marks={look.marks} {...rest}>
      <MarkStyle.Provider value={look.marks}>{children}</MarkStyle.Provider>
    </div>
  );
}
