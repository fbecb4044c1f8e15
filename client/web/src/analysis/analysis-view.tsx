import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Board, type Callout } from '../board/board';
import { cellName, runsAmong } from '../board/cells';
import { BoardTheme } from '../board/mark';
import { letter, sideAt } from '../games/sides';
import type { Cell, Position } from '../generated/protocol';
import { t } from '../language/messages';
import { style } from '../net/session';
import { Stepper, useKeys } from '../review/stepper';
import { whoStandsBetter } from '../review/verdict';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useTitle } from '../ui/page';
import { useTimeout } from '../ui/timers';
import { coordinatesOf } from './coordinates';
import { CopyDialog, NewBoardDialog, PasteDialog, PlayDialog } from './dialogs';
import { type Line, ROUNDS, useEvaluation } from './evaluation';
import { Frame } from './frame';
import { firstTurnOf, Lines } from './lines';
import { MoveList } from './move-list';
import type { Shown, Study } from './study';
import { type DialogName, Tools } from './tools';
import { endOfLine, movesTo } from './tree';
import { useWithheld, WhyWithheld } from './withheld';

/** Safari refuses a page that changes its address more than about three times a second. */
const SETTLES_IN_MS = 350;
const NOTE_MS = 3000;
const TAP_AGAIN = t('Tap it again to play there.');

const VARIATION_KEYS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** A proven draw settles the position only if no other line might be better. */
function verdictOf(best: Line, lines: Line[]): string {
  const certain = best.certain && (best.score !== 0.5 || lines.every((line) => line.certain));
  return whoStandsBetter({ score: best.score, certain });
}

const toPlay = ({ turn }: Position) => t('{mark} to play', { mark: letter(turn ?? 'x') });

const endingOf = ({ result }: Shown) =>
  result && (result.winner ? t('{mark} won.', { mark: letter(result.winner) }) : t('It’s a draw.'));

const scoreAtTheEnd = ({ result }: Shown) => result && { x: 1, o: 0, draw: 0.5 }[result.winner ?? 'draw'];

/** Calls `pasted` when text is pasted onto the page itself. */
function usePaste(pasted: (text: string) => void): void {
  useLayoutEffect(() => {
    const paste = (event: ClipboardEvent) => {
      if (document.querySelector('dialog[open]')) return;
      event.preventDefault();
      pasted(event.clipboardData?.getData('text') ?? '');
    };
    addEventListener('paste', paste);
    return () => removeEventListener('paste', paste);
  }, []);
}

export function AnalysisView({ study }: { study: Study }) {
  const { variant } = study;
  const { board } = variant;
  const shown = study.shown.value;
  const { node, position, result } = shown;
  const note = study.note.value;
  const edits = study.edits.value;
  const moves = movesTo(node);
  const lastMove = moves.at(-1);
  const panel = useRef<HTMLDivElement>(null);
  const [isHelpOn, setHelpOn] = useState(true);
  const [dialog, open] = useState<DialogName | null>(null);
  const pasted = useRef('');

  const withheld = useWithheld(variant.name, moves);
  const runningGame = result ? undefined : withheld?.get(node.ply);
  const mayHelp = Boolean(withheld) && !runningGame && !result;
  const evaluation = useEvaluation(variant.name, node, isHelpOn && mayHelp);
  const lines = evaluation?.lines ?? [];
  const [best] = lines;
  const rounds = isHelpOn && mayHelp ? (evaluation?.rounds ?? 0) : ROUNDS;

  // The bar stands still until the next position has a score.
  const score = useRef<number | null>(null);
  score.current = scoreAtTheEnd(shown) ?? (isHelpOn && !runningGame ? (best?.score ?? score.current) : null);

  useTitle(t('Analysis of {game}', { game: variant.title }));
  useKeys(VARIATION_KEYS, (steps) => study.switchVariation(steps));
  useLayoutEffect(() => study.writeAddress(), [edits]);
  useTimeout(SETTLES_IN_MS, () => study.writeAddress(), [node]);
  useTimeout(note ? NOTE_MS : null, () => (study.note.value = null), [note]);
  usePaste((text) => {
    pasted.current = text;
    open('paste');
  });

  function close(): void {
    pasted.current = '';
    open(null);
  }

  const focusMoves = () => panel.current?.querySelector<HTMLElement>('[aria-current=true]')?.focus();

  /** The line's button is about to go, so the move list takes the focus. */
  function playLine(move: Cell): void {
    focusMoves();
    study.play(move);
  }

  function advice(): ComponentChildren {
    if (result) return <p>{t('Go back to try another move.')}</p>;
    if (runningGame) {
      return (
        <p>
          <WhyWithheld gameId={runningGame} />
        </p>
      );
    }
    if (!isHelpOn) return <p>{t('The computer is off. Press the bulb to see its best lines.')}</p>;
    if (evaluation?.problem) return <p class="note">{evaluation.problem}</p>;
    return <Lines lines={lines} ply={node.ply} board={board} onPlay={playLine} />;
  }

  const headline = runningGame ? t('No help here') : best ? verdictOf(best, lines) : toPlay(position);
  const bestTurn = best ? firstTurnOf(best, node.ply, board) : [];
  const tools = <Tools study={study} mayPlay={mayHelp} open={open} />;
  const dialogs: Record<DialogName, ComponentChildren> = {
    tools: (
      <Dialog title={t('Analysis board')} onClose={close}>
        {tools}
      </Dialog>
    ),
    copy: <CopyDialog study={study} onClose={close} />,
    paste: <PasteDialog study={study} text={pasted.current} onClose={close} />,
    new: <NewBoardDialog study={study} onClose={close} />,
    play: !runningGame && <PlayDialog study={study} onClose={close} />,
  };

  return (
    <BoardTheme class="game" look={style.value}>
      <div class="game-layout analysis" style={{ '--shape': board.cols / board.rows }}>
        <Frame board={board} score={score.current}>
          <Board
            variant={variant}
            position={position}
            mover={position.turn}
            lastMove={lastMove}
            latest={moves.slice(-board.marks)}
            lines={runsAmong(result?.line ?? [], board.line)}
            // as is: a callout's kind
            callouts={bestTurn.map((cell): Callout => ({ cell, kind: 'best move' }))}
            onChoose={(cell) => study.play(cell)}
            onPreview={() => (study.note.value = TAP_AGAIN)}
            onEscape={focusMoves}
          />
        </Frame>
        <div class="card panel" ref={panel}>
          <div class="analysis-head">
            <p class="sr-only" aria-live="polite" aria-atomic="true">
              {lastMove
                ? t('Move {number}: {mark} played {coordinates}, {cell}.', {
                    number: node.ply,
                    mark: letter(sideAt(node.ply - 1, board)),
                    coordinates: coordinatesOf(lastMove),
                    cell: cellName(lastMove),
                  })
                : t('The start.')}
            </p>
            <h1 aria-live="polite">{endingOf(shown) ?? headline}</h1>
            <Button
              look="help-switch"
              icon="bulb"
              aria-label={t('The computer’s help')}
              title={t('The computer’s help')}
              aria-pressed={isHelpOn}
              onClick={() => setHelpOn(!isHelpOn)}
            />
          </div>
          <div class="advice">
            {advice()}
            <p class={note === TAP_AGAIN ? 'advice-note' : 'advice-note note'} role="status">
              {note}
            </p>
          </div>
          <progress value={rounds} max={ROUNDS} aria-label={t('Depth of the search')} data-done={rounds === ROUNDS} />
          <MoveList study={study} />
          <Stepper ply={node.ply} last={endOfLine(node).ply} onStep={(steps) => study.step(steps)}>
            <Button look="primary more-tools" aria-haspopup="dialog" onClick={() => open('tools')}>
              {t('More')}
            </Button>
          </Stepper>
          {tools}
        </div>
      </div>
      {dialog && dialogs[dialog]}
    </BoardTheme>
  );
}
