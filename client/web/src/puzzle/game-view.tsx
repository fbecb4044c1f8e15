import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { BoardTheme } from '../board/mark';
import { type PuzzleGame, puzzleName } from '../games/kinds';
import { t } from '../language/messages';
import { isDeviceGame } from '../net/routing';
import { STANDARD_STYLE, style } from '../net/session';
import { AskBeforeLeaving } from '../play/leaving';
import type { Table } from '../play/table';
import { ShareDialog } from '../share/button';
import { sound } from '../sound/tunes';
import Confetti from '../ui/confetti';
import { useTitle } from '../ui/page';
import { PuzzleActions } from './actions';
import { useTurnAnimation } from './animation';
import { PuzzleBoard } from './board';
import { PAR, PuzzleHeader } from './header';
import { withPieceMoved } from './scene';
import { usePieceSelection } from './selection';
import { Footnote, PuzzleStatus } from './status';

/** The game page, when its game is a puzzle. */
export default function PuzzleView({ table, game }: { table: Table; game: PuzzleGame }) {
  const { position, puzzle, result } = game;
  const actions = useRef<HTMLDivElement>(null);
  const playing = table.you.value.length > 0;
  const pending = table.pending.value;
  const hint = table.hint.value;
  const turn = table.lastTurn.value;
  // From the tap that leads to another puzzle until its screen opens, unless the server refuses.
  const [leaving, setLeaving] = useState(false);
  const { scene, arrived, settled } = useTurnAnimation(
    pending ? withPieceMoved(position, pending.move) : position,
    turn,
  );
  const selection = usePieceSelection({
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
  // Moves made blind while the connection is down would all be played when it comes back.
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
    <BoardTheme class="game" look={playing ? style.value : STANDARD_STYLE}>
      <div class="game-layout puzzle" data-unsent={table.pending.unsent.value}>
        <PuzzleHeader puzzle={puzzle} moves={position.ply + (pending ? 1 : 0)} back={[t('Puzzles'), 'puzzle']} />
        <PuzzleBoard
          position={position}
          scene={scene}
          selection={canMove ? selection : undefined}
          hint={hint && hint !== 'asked' && hint.wins_in !== undefined ? hint.move : undefined}
          broken={result?.reason === 'hit' && arrived}
          onEscape={() => actions.current?.querySelector<HTMLElement>('.button')?.focus()}
        />
        <div class="card panel" data-won={solved && playing}>
          <PuzzleStatus table={table} game={game} turn={turn} arrived={arrived} selection={selection} ending={ending} />
          <div class="actions" ref={actions}>
            <PuzzleActions table={table} game={game} over={Boolean(ending)} busy={leaving} leaveBy={leaveBy} />
          </div>
          <p class="terms">
            {!SINGLE_FILE && isDeviceGame(game.id) && `${t('Only on this device')} · `}
            <Footnote table={table} game={game} ending={ending} />
          </p>
          <p class="terms wide-only">{PAR}</p>
        </div>
      </div>
      {playing && !result && <AskBeforeLeaving table={table} game={game} />}
      <ShareDialog />
      {solved && playing && !wasOver && <Confetti />}
    </BoardTheme>
  );
}
