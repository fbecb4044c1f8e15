import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { Board } from '../board/board';
import { runsAmong, withSymbol } from '../board/cells';
import { BoardTheme } from '../board/mark';
import { type Duel, isDuel, isPuzzle } from '../games/kinds';
import { isAtOneDevice } from '../games/players';
import { other } from '../games/sides';
import { isByDays, termsOf } from '../games/terms';
import { findVariant } from '../games/variants';
import type { ListedVariant } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { isDeviceGame } from '../net/routing';
import { STANDARD_STYLE, style } from '../net/session';
import { ShareDialog } from '../share/button';
import { lazy, lazyPart } from '../ui/lazy';
import { Loading, type PageProps, useTitle } from '../ui/page';
import { Actions } from './actions';
import { GameRefused } from './game-refused';
import { AskBeforeLeaving } from './leaving';
import { Seat } from './seat';
import { drawnSoFar, Status } from './status';
import { Table } from './table';

const Confetti = lazyPart(() => import('../ui/confetti'));
const TournamentLine = lazyPart(() => import('../tournaments/entrant/game-line'), undefined, t('Tournament'));
const LookBack = lazyPart(() => import('./look-back'));
const NextGame = lazyPart(() => import('../days/next-game'));
const PuzzleView = lazy(() => import('../puzzle/game-view'));
const SeatCheck = lazy(() => import('../one-device/seat-check'));

export default function GamePage({ param: id }: PageProps) {
  // The id changes under one screen only when the table itself moves on, after a move is taken back.
  const table = useMemo(() => new Table(id), []);
  useLayoutEffect(() => table.open(), [table]);

  const game = table.game.value;
  if (table.failure.value) return <GameRefused title={t('That game cannot be shown')} refusal={table.failure.value} />;
  if (table.unchecked.length > 0) return <SeatCheck table={table} />;
  const variant = game && findVariant(game.variant);
  if (!variant) return <Loading text={t('Loading the game…')} />;
  switch (variant.board.kind) {
    case 'grid':
    case 'nested':
      return isDuel(game) ? <GameView table={table} game={game} variant={variant} /> : null;
    case 'missile':
      return isPuzzle(game) ? <PuzzleView table={table} game={game} /> : null;
  }
}

function GameView({ table, game, variant }: { table: Table; game: Duel; variant: ListedVariant }) {
  const actions = useRef<HTMLDivElement>(null);
  const you = table.you.value;
  const past = table.past.value;
  const pending = past ? null : table.pending.value;
  const hint = past ? null : table.hint.value;
  const moves = game.moves.slice(0, past?.ply);
  const { position, result, series } = game;
  const near = you[0] ?? 'x';
  const shown = pending
    ? { ...position, board: withSymbol(position.board, pending.move, pending.side), legal: [] }
    : position;
  const won = result?.winner && you.includes(result.winner);

  const byDays = !SINGLE_FILE && isByDays(game.time);

  useTitle(!isAtOneDevice(game) && table.mover ? t('Your turn') : variant.title);

  return (
    <BoardTheme class="game" look={you.length > 0 ? style.value : STANDARD_STYLE} marks={table.marks.value}>
      <div class="game-layout" style={{ '--shape': (position.board[0]?.length ?? 1) / position.board.length }}>
        <Seat table={table} game={game} side={other(near)} place="far" />
        <Board
          variant={variant}
          position={past ?? shown}
          mover={past ? null : table.mover}
          lastMove={pending?.move ?? moves.at(-1)}
          latest={pending ? [] : moves.slice(-variant.board.marks)}
          unsent={!past && table.pending.unsent.value}
          lines={runsAmong(result?.line ?? [], variant.board.line)}
          callouts={hint && hint !== 'asked' ? [{ cell: hint.move, kind: 'hint' }] : []}
          onChoose={past ? undefined : (cell) => table.choose(cell, variant.board)}
          onPreview={() => table.preview()}
          onEscape={() => actions.current?.querySelector<HTMLElement>('.button')?.focus()}
        />
        <Seat table={table} game={game} side={near} place="near" />
        <div class="card panel" data-won={Boolean(won)}>
          <Status table={table} game={game} variant={variant} />
          <div class="actions" ref={actions}>
            {byDays && !result && you.length > 0 && <NextGame game={game} />}
            <Actions table={table} game={game} />
          </div>
          <p class="terms" aria-live="polite">
            {you.length === 0 && `${t('Watching')} · `}
            {!SINGLE_FILE && isDeviceGame(game.id) && `${t('Only on this device')} · `}
            {table.host.value && !result ? (
              rich('Play it on {name}’s device', { name: table.host.value.name })
            ) : game.start_ply > 0 ? (
              <>
                <b class="kind">{t('Practice')}</b> {t('This game does not count')}
              </>
            ) : game.tournament ? (
              <TournamentLine {...game.tournament} gameId={game.id} gameIsOn={!result} isOwn={you.length > 0} />
            ) : (
              termsOf(game)
            )}
            {series.draws > 0 && !game.tournament && ` · ${drawnSoFar(game)}`}
          </p>
          {position.boards && !result && (
            <p class="terms wide-only">
              {t('The cell you pick sends the next player to that board.')} {variant.rules}
            </p>
          )}
          {!result && position.ply > 0 && !game.clock?.abort_ms && <LookBack table={table} game={game} />}
        </div>
      </div>
      {you.length > 0 && !result && !byDays && <AskBeforeLeaving table={table} game={game} />}
      <ShareDialog />
      {table.dialog.value}
      {table.climbed.value && <Confetti />}
    </BoardTheme>
  );
}
