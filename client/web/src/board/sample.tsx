import type { Marks, Style } from '../generated/protocol';
import { sideOf } from './cells';
import { BoardTheme, Mark } from './mark';

const ROWS = ['x.o', '.xo', 'o..'];

/** A small board in a look, drawn by the real board's styles. */
export function SampleBoard({ look, marks }: { look: Style; marks?: Marks }) {
  return (
    <BoardTheme class="sample" look={look} marks={marks}>
      <div class="board" aria-hidden="true">
        <div class="board-face">
          <table>
            <tbody>
              {ROWS.map((row) => (
                <tr key={row}>
                  {[...row].map(sideOf).map((side, col) => (
                    <td key={col} class="cell">
                      {side && <Mark side={side} />}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      </div>
    </BoardTheme>
  );
}
