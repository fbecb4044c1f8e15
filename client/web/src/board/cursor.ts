import { useEffect, useRef, useState } from 'preact/hooks';
import type { Cell } from '../generated/protocol';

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

/** The board's one tab stop, which starts at `start` or in the middle. If `drawsArrows`, one pressed elsewhere comes to it. */
export function useCursor(rows: number, cols: number, drawsArrows: boolean, start?: Cell) {
  const grid = useRef<HTMLTableElement>(null);
  const [cursor, setCursor] = useState<Cell>(start ?? [Math.floor(rows / 2), Math.floor(cols / 2)]);

  useEffect(() => {
    const steer = (event: KeyboardEvent) => {
      const step = STEPS[event.key];
      const table = grid.current;
      const from = event.target;
      if (!step || !table || !(from instanceof Element) || event.altKey || event.metaKey || event.ctrlKey) return;
      if (from instanceof HTMLTableCellElement && from.parentElement instanceof HTMLTableRowElement) {
        const row = table.rows[within(rows, from.parentElement.rowIndex + step[0])];
        row?.cells[within(cols, from.cellIndex + step[1])]?.focus();
      } else if (drawsArrows && event.key.startsWith('Arrow') && !from.closest('dialog, input, select')) {
        table.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
      } else return;
      event.preventDefault();
    };
    addEventListener('keydown', steer);
    return () => removeEventListener('keydown', steer);
  }, [rows, cols, drawsArrows]);

  return { grid, cursor, setCursor };
}
