// What is drawn over the cells.

import { SIDES } from '../games/sides';
import type { Cell } from '../generated/protocol';
import { cellsOf, includesCell, sideOf, symbolAt } from './cells';
import { Mark } from './mark';

interface SmallBoardsProps {
  boards: string[];
  /** Where the next move may be played. */
  open: Cell[];
  /** Where the cell pointed at would send the opponent. */
  destinations: Cell[];
  drawsCountForBoth: boolean;
}

export function SmallBoards({ boards, open, destinations, drawsCountForBoth }: SmallBoardsProps) {
  return (
    <div class="small-boards" aria-hidden="true">
      {cellsOf(boards)
        .flat()
        .map((board) => {
          const state = symbolAt(boards, board);
          const winner = sideOf(state);
          return (
            <div
              key={board.join()}
              class="small-board"
              data-state={state}
              data-open={includesCell(open, board)}
              data-destination={includesCell(destinations, board)}
            >
              {winner && <Mark side={winner} />}
              {state === '=' && drawsCountForBoth && SIDES.map((side) => <Mark key={side} side={side} />)}
              {state === '=' && !drawsCountForBoth && (
                <svg class="mark ink-drawn" viewBox="0 0 100 100" aria-hidden="true">
                  <path d="M30 39h40M30 61h40" pathLength={1} />
                </svg>
              )}
            </div>
          );
        })}
    </div>
  );
}

/** Winning lines, struck through a board of these rows. */
export function Strikes({ rows, lines }: { rows: string[]; lines: [Cell, Cell][] }) {
  const overshoot = 0.3;
  return (
    <svg class="strikes" viewBox={`-.5 -.5 ${rows[0]?.length} ${rows.length}`} aria-hidden="true">
      {lines.map(([[row, col], [endRow, endCol]]) => {
        const down = Math.sign(endRow - row) * overshoot;
        const across = Math.sign(endCol - col) * overshoot;
        const path = `M${col - across} ${row - down}L${endCol + across} ${endRow + down}`;
        return <path key={path} d={path} pathLength={1} />;
      })}
    </svg>
  );
}
