import type { ComponentChildren, Ref } from 'preact';
import type { Cell } from '../generated/protocol';
import { cellsOf } from './cells';

interface GridProps {
  table: Ref<HTMLTableElement>;
  label: string;
  board: string[];
  square(cell: Cell): ComponentChildren;
}

export function Grid({ table, label, board, square }: GridProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is built on a table.
    <table ref={table} role="grid" aria-label={label}>
      <tbody>
        {cellsOf(board).map((row) => (
          <tr key={row[0]?.[0]}>{row.map(square)}</tr>
        ))}
      </tbody>
    </table>
  );
}
