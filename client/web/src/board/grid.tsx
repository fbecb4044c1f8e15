import type { ComponentChildren, Ref } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../generated/protocol';
import { cellsOf } from './cells';

const STEPS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

const within = (count: number, index: number) => Math.max(0, Math.min(count - 1, index));

/**
 * The board's one tab stop, which starts at `start` or in the middle.
 * With `capturesArrows`, any arrow key focuses it.
 */
export function useCursor(rows: number, cols: number, capturesArrows: boolean, start?: Cell) {
  const grid = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState<Cell>(start ?? [Math.floor(rows / 2), Math.floor(cols / 2)]);

  useEffect(() => {
    const steer = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      const table = grid.current;
      const from = event.target;
      if (event.defaultPrevented) return;
      if (!step || !table || !(from instanceof Element) || event.altKey || event.metaKey || event.ctrlKey) return;
      if (from instanceof HTMLTableCellElement && from.parentElement instanceof HTMLTableRowElement) {
        const row = table.rows[within(rows, from.parentElement.rowIndex + step[0])];
        row?.cells[within(cols, from.cellIndex + step[1])]?.focus();
      } else if (capturesArrows && /^Arrow/.test(event.key) && !from.closest('dialog, input, select')) {
        table.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
      } else return;
      event.preventDefault();
    };
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  }, [rows, cols, capturesArrows]);

  return { grid, cursor, setCursor };
}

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
