// The board knows no rules: it is given a position and the legal moves, and reports a choice.

import { useRef, useState } from 'preact/hooks';
import { letter } from '../games/sides';
import type { Cell, ListedVariant, Move, Position, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { Icon } from '../ui/icon';
import { cellName, cellOf, includesCell, sameCell, sideOf, smallBoardOf, smallBoardsName, symbolAt } from './cells';
import { destinationsOf } from './destinations';
import { Grid, useCursor } from './grid';
import { Mark } from './mark';
import { SmallBoards, Strikes } from './overlays';

/** A cell that is pointed out, and why. */
export interface Callout {
  cell: Move;
  kind: 'hint' | 'better move' | 'best move' | 'mistake';
}

const CALLOUTS: Record<Callout['kind'], string> = {
  hint: t('hint'),
  'better move': t('better move'), // as is: this key and the next
  'best move': t('best move'),
  mistake: t('mistake'),
};

/** A finger cannot be trusted to hit a cell smaller than this. */
const FINGER_PX = 44;
/** A whole column is easier to hit. */
const COLUMN_PX = 24;

interface BoardProps {
  variant: ListedVariant;
  position: Position;
  /** The side whose move may be chosen here now. */
  mover: Side | null;
  lastMove: Move | undefined;
  /** As many of the latest moves as a turn has. Those by the side that moved last are ringed too. */
  latest?: Move[];
  /** Whether the server has yet to get the last move. */
  unsent?: boolean;
  /** The ends of each winning line: small boards where the position has them, else cells. */
  lines: [Cell, Cell][];
  callouts: Callout[];
  /** Any cell may be chosen, so that the caller can say why it is not allowed. */
  onChoose?(cell: Cell): void;
  /** A small cell has had its first tap, and the second will choose it. */
  onPreview?(): void;
  onEscape(): void;
}

export function Board(props: BoardProps) {
  const { variant, position, mover, lastMove, latest = [], onChoose } = props;
  const { board, boards } = position;
  const { rows, cols, gravity } = variant.board;
  const { grid, cursor, setCursor } = useCursor(rows, cols, Boolean(onChoose));
  const [hovered, setPointed] = useState<Cell | null>(null);
  const [tapped, setTapped] = useState<{ cell: Cell; on: string } | null>(null);
  const byFinger = useRef(false);
  // A preview lasts only as long as the position that it was made on.
  const previewed = mover && tapped?.on === board.join() ? tapped.cell : null;
  /** With gravity, every cell of a column stands for the one that a mark would land on. */
  const moveAt = (cell: Cell) => cellOf((gravity && position.legal.find(([, col]) => col === cell[1])) || cell);
  const pointed = previewed ?? (hovered && moveAt(hovered));
  const legal = new Set(mover ? position.legal.map(String) : []);
  const lastTurn = lastMove
    ? [lastMove, ...latest.filter((move) => symbolAt(board, move) === symbolAt(board, lastMove))]
    : [];
  const calloutAt = (cell: Cell) => props.callouts.find((callout) => sameCell(callout.cell, cell))?.kind;

  function describe(cell: Cell): string {
    const side = sideOf(symbolAt(board, cell));
    const smallBoard = boards && symbolAt(boards, smallBoardOf(cell));
    const owner = sideOf(smallBoard);
    const destinations = legal.has(String(cell)) ? destinationsOf(position, cell) : [];
    const move = moveAt(cell);
    const callout = calloutAt(cell);
    const facts = [
      cellName(cell),
      side ? letter(side) : t('empty'),
      sameCell(cell, lastMove) && (props.unsent ? t('not sent yet') : t('last move')),
      callout && CALLOUTS[callout],
      gravity &&
        mover &&
        (legal.has(String(move)) ? t('a mark lands in row {row}', { row: move[0] + 1 }) : t('column full')),
      owner && t('board won by {mark}', { mark: letter(owner) }),
      smallBoard === '=' && t('board drawn'),
      destinations.length > 0 && t('sends to {board}', { board: smallBoardsName(destinations) }),
    ];
    return facts.filter(Boolean).join(', ');
  }

  function click(target: HTMLElement, cell: Cell): void {
    const unsure =
      byFinger.current && target.offsetWidth < (gravity ? COLUMN_PX : FINGER_PX) && legal.has(String(cell));
    byFinger.current = false;
    if (unsure && !sameCell(cell, previewed)) {
      setTapped({ cell, on: board.join() });
      props.onPreview?.();
    } else choose(cell);
  }

  function choose(cell: Cell): void {
    setTapped(null);
    onChoose?.(cell);
  }

  function press(event: KeyboardEvent, cell: Cell): void {
    if (event.key === 'Escape') props.onEscape();
    if (event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    if (!event.repeat) choose(cell);
  }

  function square(cell: Cell) {
    const side = sideOf(symbolAt(board, cell));
    const move = moveAt(cell);
    const playable = legal.has(String(move));
    const callout = calloutAt(cell);
    return (
      <td
        key={cell[1]}
        class="cell"
        tabIndex={sameCell(cell, cursor) ? 0 : -1}
        aria-label={describe(cell)}
        aria-disabled={!playable}
        style={gravity ? { '--row': cell[0] } : undefined}
        data-legal={legal.has(String(cell))}
        data-aimed={gravity && playable && sameCell(move, pointed)}
        data-last={includesCell(lastTurn, cell)}
        data-unsent={props.unsent && sameCell(cell, lastMove)}
        data-previewed={sameCell(cell, previewed)}
        data-repeats={sameCell(move, previewed)}
        onPointerDown={(event) => {
          byFinger.current = event.pointerType === 'touch';
        }}
        onClick={(event) => click(event.currentTarget, move)}
        onKeyDown={(event) => press(event, move)}
        onFocus={(event) => {
          setCursor(cell);
          if (event.currentTarget.matches(':focus-visible')) setPointed(cell);
        }}
        onBlur={() => setPointed((was) => (sameCell(cell, was) ? null : was))}
        onPointerEnter={(event) => event.pointerType !== 'touch' && setPointed(cell)}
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
    <div
      class="board"
      data-nested={Boolean(boards)}
      data-gravity={gravity}
      data-mover={mover}
      style={{ '--cols': cols }}
    >
      <div class="board-face" style={{ aspectRatio: `${cols} / ${rows}` }}>
        <Grid table={grid} label={t('{game} board', { game: variant.title })} board={board} square={square} />
        {boards && (
          <SmallBoards
            boards={boards}
            open={position.legal.map(smallBoardOf)}
            destinations={pointed && legal.has(String(pointed)) ? destinationsOf(position, pointed) : []}
            drawsCountForBoth={variant.board.drawn_counts_for_both}
          />
        )}
        <Strikes rows={boards ?? board} lines={props.lines} />
      </div>
    </div>
  );
}
