// Stepping back through a running game. The board shows `table.past`, on which no move can be made.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { cellName, cellOf, cellsOf, includesCell, smallBoardOf, symbolAt } from '../board/cells';
import type { Cell, Game, Position } from '../generated/protocol';
import { t } from '../language/messages';
import { Stepper, useKeys } from '../review/stepper';
import { Button } from '../ui/button';
import type { Table } from './table';

/** Takes the later marks off the board. A small board with a later mark was still open, as a closed one takes none. */
function positionAt({ position: { board, boards }, moves }: Game, ply: number): Position {
  const later = moves.slice(ply);
  const without = (rows: string[], cells: Cell[]) =>
    cellsOf(rows).map((row) => row.map((cell) => (includesCell(cells, cell) ? '.' : symbolAt(rows, cell))).join(''));
  return {
    ply,
    turn: null,
    legal: [],
    board: without(board, later.map(cellOf)),
    boards: boards && without(boards, later.map(smallBoardOf)),
  };
}

interface Props {
  table: Table;
  game: Game;
}

export default function LookBack({ table, game }: Props) {
  const place = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  const last = game.moves.length;
  const ply = table.past.value?.ply ?? last;
  const isPast = ply < last;

  function show(wanted: number): void {
    hadFocus.current = true;
    table.previewing.value = false;
    table.past.value = wanted < last ? positionAt(game, Math.max(0, wanted)) : null;
  }

  // An offer needs an answer, and a result or a move that is taken back leaves nothing to look back from.
  useLayoutEffect(
    () => () => {
      table.past.value = null;
    },
    [game.id, Boolean(game.offer)],
  );
  useLayoutEffect(() => {
    if (!isPast) table.past.value = null;
    // The button that was pressed has gone, so the one that undoes it takes the focus.
    if (hadFocus.current) place.current?.querySelector<HTMLElement>(':scope > .button')?.focus();
    hadFocus.current = false;
  }, [isPast]);

  return (
    <div class={isPast ? 'looking-back' : 'look-back'} ref={place}>
      {isPast ? (
        <Past table={table} game={game} ply={ply} show={show} />
      ) : (
        <Button
          aria-label={t('Earlier moves')}
          title={t('Earlier moves')}
          icon="history"
          onClick={() => show(last - 1)}
        />
      )}
    </div>
  );
}

function Past({ table, game, ply, show }: Props & { ply: number; show(ply: number): void }) {
  const move = game.moves[ply - 1];
  const step = (steps: number) => show((table.past.peek()?.ply ?? Infinity) + steps);
  useKeys({ Escape: Infinity }, step, 'dialog');
  const isWaitedFor = table.mover && table.you.value.length === 1;
  return (
    <>
      <div aria-live="polite">
        <h1>{table.unsentWords?.[0] ?? (isWaitedFor ? t('Looking back. It is your turn!') : t('Looking back'))}</h1>
        <p class="sr-only">
          {move ? t('Move {number}: {cell}.', { number: ply, cell: cellName(move) }) : t('The start.')}
        </p>
      </div>
      <Stepper ply={ply} last={game.moves.length} onStep={step} />
      <Button look="primary" onClick={() => step(Infinity)}>
        {t('Back to the game')}
      </Button>
    </>
  );
}
