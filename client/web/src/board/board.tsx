// The board knows no rules: it is given a position and the legal moves, and reports a choice.

import { useState } from 'preact/hooks';
import { letter } from '../games/sides';
import type { Cell, Position, Side } from '../generated/protocol';
import { Icon } from '../ui/icon';
import { cellName, cellsOf, sameCell, sideOf, smallBoardOf, smallBoardsName, symbolAt } from './cells';
import { useCursor } from './cursor';
import { Mark } from './mark';
import { SmallBoards, Strikes } from './overlays';

/** A cell that is pointed out, and why. */
export interface Callout {
  cell: Cell;
  kind: 'hint' | 'better move' | 'mistake';
}

interface BoardProps {
  label: string;
  position: Position;
  /** The side whose move may be chosen here now. */
  mover: Side | null;
  lastMove: Cell | undefined;
  /** The ends of each winning line: small boards where the position has them, else cells. */
  lines: [Cell, Cell][];
  drawsCountForBoth: boolean;
  callouts: Callout[];
  /** The small boards that a move would send the opponent to. */
  destinationsOf?(move: Cell): Cell[];
  /** Any cell may be chosen, so that the caller can say why it is not allowed. */
  onChoose?(cell: Cell): void;
  onEscape(): void;
}

export function Board(props: BoardProps) {
  const { position, mover, lastMove, destinationsOf = () => [], onChoose } = props;
  const { board, boards } = position;
  const cols = board[0]?.length ?? 0;
  const { grid, cursor, setCursor } = useCursor(board.length, cols, Boolean(onChoose));
  const [pointed, setPointed] = useState<Cell | null>(null);
  const legal = new Set(mover ? position.legal.map(String) : []);
  const calloutAt = (cell: Cell) => props.callouts.find((callout) => sameCell(callout.cell, cell))?.kind;

  function describe(cell: Cell): string {
    const side = sideOf(symbolAt(board, cell));
    const smallBoard = boards && symbolAt(boards, smallBoardOf(cell));
    const owner = sideOf(smallBoard);
    const destinations = legal.has(String(cell)) ? destinationsOf(cell) : [];
    const facts = [
      cellName(cell),
      side ? letter(side) : 'empty',
      sameCell(cell, lastMove) && 'last move',
      calloutAt(cell),
      owner && `board won by ${letter(owner)}`,
      smallBoard === '=' && 'board drawn',
      destinations.length > 0 && `sends to ${smallBoardsName(destinations)}`,
    ];
    return facts.filter(Boolean).join(', ');
  }

  function press(event: KeyboardEvent, cell: Cell): void {
    if (event.key === 'Escape') props.onEscape();
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) onChoose?.(cell);
  }

  function square(cell: Cell) {
    const side = sideOf(symbolAt(board, cell));
    const playable = legal.has(String(cell));
    const callout = calloutAt(cell);
    return (
      <td
        key={cell[1]}
        class="cell"
        tabIndex={sameCell(cell, cursor) ? 0 : -1}
        aria-label={describe(cell)}
        aria-disabled={!playable}
        data-last={sameCell(cell, lastMove)}
        onClick={() => onChoose?.(cell)}
        onKeyDown={(event) => press(event, cell)}
        onFocus={(event) => {
          setCursor(cell);
          if (event.currentTarget.matches(':focus-visible')) setPointed(cell);
        }}
        onBlur={() => setPointed((was) => (sameCell(cell, was) ? null : was))}
        onPointerEnter={() => setPointed(cell)}
        onPointerLeave={() => setPointed(null)}
      >
        {side && <Mark side={side} />}
        {callout && (
          <span class="callout" data-kind={callout}>
            {callout !== 'mistake' && <Icon name={callout === 'hint' ? 'bulb' : 'star'} />}
          </span>
        )}
        {mover && playable && sameCell(cell, pointed) && (
          <span class="ghost">
            <Mark side={mover} />
          </span>
        )}
      </td>
    );
  }

  return (
    <div class="board" data-nested={Boolean(boards)} data-mover={mover} style={{ '--cols': cols }}>
      <div class="board-face" style={{ aspectRatio: `${cols} / ${board.length}` }}>
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's grid pattern is built on a table. */}
        <table ref={grid} role="grid" aria-label={props.label}>
          <tbody>
            {cellsOf(board).map((row) => (
              <tr key={row[0]?.[0]}>{row.map(square)}</tr>
            ))}
          </tbody>
        </table>
        {boards && (
          <SmallBoards
            boards={boards}
            open={position.legal.map(smallBoardOf)}
            destinations={pointed && legal.has(String(pointed)) ? destinationsOf(pointed) : []}
            drawsCountForBoth={props.drawsCountForBoth}
          />
        )}
        <Strikes rows={boards ?? board} lines={props.lines} />
      </div>
    </div>
  );
}
