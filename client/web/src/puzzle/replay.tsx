import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PuzzleGame } from '../games/kinds';
import type { Replay } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { PlayerName } from '../profile/player';
import { usePly } from '../review/ply';
import { AutoPlay, Stepper } from '../review/stepper';
import { ShareButton, ShareDialog } from '../share/button';
import { SaveGif } from '../share/gif';
import { useTitle } from '../ui/page';
import { useTurnAnimation } from './animation';
import { PuzzleBoard } from './board';
import { PuzzleHeader } from './header';
import type { Layout } from './pieces';
import type { Turn } from './scene';
import { dangerIn, endingOf, hitIn, turnInWords } from './words';

/** Long enough for the missile to fly and go off. */
const PLAYED_TURN_MS = 1100;

function turnsOf(start: Layout, { moves }: Replay): Turn[] {
  return moves.map(({ move, position, flight = [] }, index) => ({
    before: moves[index - 1]?.position ?? start,
    move,
    flight,
    after: position ?? start,
  }));
}

export function PuzzleReplay({ game, replay }: { game: PuzzleGame; replay: Replay }) {
  const { puzzle, result, players } = game;
  const panel = useRef<HTMLDivElement>(null);
  const start = { board: puzzle.start };
  const turns = useMemo(() => turnsOf(start, replay), [replay]);
  const { ply, step, playing, togglePlaying } = usePly(turns.length, 0, PLAYED_TURN_MS);
  const turn = turns[ply - 1] ?? null;
  const position = turn?.after ?? start;
  const shownBefore = useRef(ply);
  const { scene, arrived } = useTurnAnimation(position, turn, ply === shownBefore.current + 1);
  useLayoutEffect(() => {
    shownBefore.current = ply;
  }, [ply]);
  useTitle(t('Replay'));

  const reason = ply === turns.length ? result?.reason : undefined;
  const [headline, detail] = reason
    ? endingOf(game, reason)
    : [turn ? t('Move {number}', { number: ply }) : t('The start'), (turn && hitIn(turn)) ?? dangerIn(position)];

  return (
    <div class="game">
      <div class="game-layout puzzle">
        <PuzzleHeader puzzle={puzzle} moves={ply} back={[tIn('one that is played', 'Game'), `game/${game.id}`]}>
          <ShareButton game={game} />
        </PuzzleHeader>
        <PuzzleBoard
          position={position}
          scene={scene}
          broken={reason === 'hit' && arrived}
          onEscape={() => panel.current?.querySelector<HTMLElement>('.button')?.focus()}
        />
        <div class="card panel" ref={panel}>
          <div class="status" aria-live={playing ? 'off' : 'polite'} aria-atomic="true">
            <h1>{headline}</h1>
            <p class="sr-only">{turn && turnInWords(turn)}</p>
            <p class="detail">{detail}</p>
          </div>
          <Stepper ply={ply} last={turns.length} onStep={step}>
            <AutoPlay playing={playing} onToggle={togglePlaying} />
          </Stepper>
          <div class="terms">
            <SaveGif game={game} look="" /> · {rich('Played by {name}', { name: <PlayerName player={players.x} /> })}
          </div>
        </div>
      </div>
      <ShareDialog />
    </div>
  );
}
