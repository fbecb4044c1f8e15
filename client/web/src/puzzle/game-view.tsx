import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { type PuzzleGame, puzzleName } from '../games/kinds';
import { STANDARD_STYLE, style } from '../net/session';
import { AskBeforeLeaving } from '../play/leaving';
import type { Table } from '../play/table';
import { Dressed } from '../rewards/dressed';
import { ShareDialog } from '../share/button';
import { sound } from '../sound/tunes';
import { Confetti } from '../ui/confetti';
import { useTitle } from '../ui/page';
import { PuzzleActions } from './actions';
import { useShow } from './animation';
import { PuzzleBoard } from './board';
import { PAR, Strip } from './header';
import { slid } from './scene';
import { useHand } from './selection';
import { Footnote, PuzzleStatus } from './status';

/** The game page, when its game is a puzzle. */
export function PuzzleView({ table, game }: { table: Table; game: PuzzleGame }) {
  const { position, puzzle, result } = game;
  const actions = useRef<HTMLDivElement>(null);
  const playing = table.you.value.length > 0;
  const pending = table.pending.value;
  const hint = table.hint.value;
  const turn = table.lastTurn.value;
  // From the tap that leads to another puzzle until its screen opens, unless the server refuses.
  const [leaving, setLeaving] = useState(false);
  const { scene, arrived, settled } = useShow(pending ? slid(position, pending.move) : position, turn);
  const hand = useHand({
    position,
    waiting: Boolean(pending),
    onPick: () => table.preview(),
    onMove: (move) => table.play(move),
    onRefuse: (reason) => table.refuse(reason),
  });
  const wasOver = useRef(Boolean(result)).current;
  const ended = useRef(wasOver);
  // Starting again ends this game on the way to the next, which is no ending to show.
  ended.current ||= Boolean(result) && settled && !leaving;
  const ending = ended.current ? result : null;
  const solved = ending?.reason === 'reached';
  // Moves made blind while the link is down would all be played when it comes back.
  const canMove = playing && !result && !table.pending.unsent.value;

  async function leaveBy(task: () => Promise<unknown>): Promise<void> {
    setLeaving(true);
    setLeaving(await table.attempt(task));
  }

  useTitle(puzzleName(puzzle));
  useLayoutEffect(() => {
    if (ending && !wasOver && ending.reason !== 'aborted') sound(solved ? 'win' : 'loss');
  }, [Boolean(ending)]);

  return (
    <Dressed class="game" look={playing ? style.value : STANDARD_STYLE}>
      <div class="game-layout puzzle" data-unsent={table.pending.unsent.value}>
        <Strip puzzle={puzzle} moves={position.ply + (pending ? 1 : 0)} back={['Puzzles', 'puzzle']} />
        <PuzzleBoard
          position={position}
          scene={scene}
          hand={canMove ? hand : undefined}
          hint={hint && hint !== 'asked' && hint.wins_in !== undefined ? hint.move : undefined}
          broken={result?.reason === 'hit' && arrived}
          onEscape={() => actions.current?.querySelector<HTMLElement>('.button')?.focus()}
        />
        <div class="card panel" data-won={solved && playing}>
          <PuzzleStatus table={table} game={game} turn={turn} arrived={arrived} hand={hand} ending={ending} />
          <div class="actions" ref={actions}>
            <PuzzleActions table={table} game={game} over={Boolean(ending)} busy={leaving} leaveBy={leaveBy} />
          </div>
          <p class="terms">
            <Footnote table={table} game={game} ending={ending} />
          </p>
          <p class="terms when-roomy">{PAR}</p>
        </div>
      </div>
      {playing && !result && <AskBeforeLeaving table={table} game={game} />}
      <ShareDialog />
      {solved && playing && !wasOver && <Confetti />}
    </Dressed>
  );
}
