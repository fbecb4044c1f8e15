// The screen on which any tactic is solved.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { analysisAddress } from '../analysis/address';
import { useWithheld, WhyWithheld } from '../analysis/withheld';
import { Board } from '../board/board';
import { runsAmong } from '../board/cells';
import { whyIllegal } from '../board/illegal';
import { BoardTheme, MarkTile } from '../board/mark';
import { letter } from '../games/sides';
import { findVariant } from '../games/variants';
import type { Cell } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { style } from '../net/session';
import { sound } from '../sound/tunes';
import { Button } from '../ui/button';
import { ButtonLink, Link, PrimaryLink } from '../ui/link';
import { Loading, MessagePage, useTitle } from '../ui/page';
import { Solving, solverOf, type Task } from './solving';
import { Status } from './status';

interface TacticViewProps {
  task: Task;
  title: string;
  back: [label: string, to: string];
  /** The address of what comes after it. */
  next: string;
  /** The line under the status. */
  terms: ComponentChildren;
  /** What stands at the end of the strip above the board. */
  tool?: ComponentChildren;
  /** Is told how each go went, as soon as that is decided. */
  onResult(solved: boolean): void;
}

export function TacticView(props: TacticViewProps) {
  const { task, title, back, terms, tool } = props;
  const [goes, setGoes] = useState(0);
  const [remark, setRemark] = useState<string | null>(null);
  const solving = useMemo(() => new Solving(task, props.onResult), [goes]);
  const panel = useRef<HTMLDivElement>(null);
  const shown = solving.shown.value;
  const moves = shown?.moves ?? task.moves;
  const withheld = useWithheld(task.variant, moves);
  const variant = findVariant(task.variant);
  useLayoutEffect(() => () => solving.leave(), [solving]);
  useLayoutEffect(() => setRemark(null), [solving.stage.value, shown]);
  useTitle(title);

  const runningGame = withheld?.get(moves.length);
  const problem = solving.problem.value;
  if (runningGame || (problem && !shown)) {
    return (
      <MessagePage title={t('This tactic has to wait')} next={[t('Back to the tactics'), 'tactics']}>
        {runningGame ? <WhyWithheld gameId={runningGame} /> : problem}
      </MessagePage>
    );
  }
  if (!shown || !variant || (!withheld && moves === task.moves)) return <Loading text={t('Loading the tactic…')} />;

  const { position, result } = shown;
  const { board } = variant;
  const isReady = Boolean(withheld) && !solving.busy.value && !result;

  function choose(cell: Cell): void {
    if (!isReady) return;
    const whyNot = whyIllegal(position, cell, board);
    setRemark(whyNot);
    if (whyNot) sound('refused');
    else solving.play(cell);
  }

  return (
    <BoardTheme class="game" look={style.value}>
      <div class="game-layout tactic" style={{ '--shape': board.cols / board.rows }}>
        <div class="seat seat-far">
          <Link to={back[1]} icon="back">
            {back[0]}
          </Link>
          <b>{title}</b>
          <span class="sr-only">{t('You are {mark}.', { mark: letter(solverOf(task)) })}</span>
          <MarkTile side={solverOf(task)} />
          {tool}
        </div>
        <Board
          variant={variant}
          position={position}
          mover={isReady ? solverOf(task) : null}
          lastMove={moves.at(-1)}
          lines={runsAmong(result?.line ?? [], board.line)}
          callouts={solving.callout.value ? [solving.callout.value] : []}
          onChoose={choose}
          onPreview={() => setRemark(t('Tap it again to play there.'))}
          onEscape={() => panel.current?.querySelector<HTMLElement>('.button')?.focus()}
        />
        <div class="card panel" ref={panel} data-won={solving.stage.value === 'won'}>
          <Status solving={solving} variant={variant} remark={problem ?? remark} />
          <p class="terms" aria-live="polite">
            {terms}
          </p>
          <Actions solving={solving} isReady={isReady} next={props.next} onAgain={() => setGoes(goes + 1)} />
        </div>
      </div>
    </BoardTheme>
  );
}

interface ActionsProps {
  solving: Solving;
  isReady: boolean;
  next: string;
  onAgain(): void;
}

function Actions({ solving, isReady, next, onAgain }: ActionsProps) {
  const { task, shown, stage, missed } = solving;
  if (stage.value === 'won' || stage.value === 'shown') {
    return (
      <div class="actions">
        <Button onClick={onAgain}>{t('Try again')}</Button>
        <ButtonLink to={analysisAddress(task.variant, shown.value?.moves ?? [], task.moves.length)}>
          {t('Analyse')}
        </ButtonLink>
        <PrimaryLink to={next}>{tIn('go on', 'Next')}</PrimaryLink>
      </div>
    );
  }
  return (
    <div class="actions">
      <Button look="dimmable" icon="bulb" busy={!isReady} onClick={() => isReady && solving.hint()}>
        {t('Hint')}
      </Button>
      <Button look="dimmable" busy={!isReady} onClick={() => isReady && solving.showSolution()}>
        {t('Show solution')}
      </Button>
      {missed.value && <ButtonLink to={next}>{tIn('go on', 'Next')}</ButtonLink>}
    </div>
  );
}
