import { useMemo, useRef } from 'preact/hooks';
import { analysisAddress } from '../analysis/address';
import { useWithheld, WhyWithheld } from '../analysis/withheld';
import { Board } from '../board/board';
import { cellOf, runsAmong } from '../board/cells';
import { BoardTheme, MarkTile } from '../board/mark';
import { usualLevel } from '../computer/levels';
import { useAttempt } from '../forms/attempt';
import { type Duel, isDuel, isPuzzle } from '../games/kinds';
import { other, SIDES } from '../games/sides';
import { playComputer } from '../games/start';
import { findVariant } from '../games/variants';
import type { OwnGame, Replay } from '../generated/protocol';
import { t } from '../language/messages';
import { useReply } from '../net/reply';
import { STANDARD_STYLE, style } from '../net/session';
import { GameRefused } from '../play/game-refused';
import { calledBy, KindLabel } from '../profile/player';
import { PuzzleReplay } from '../puzzle/replay';
import { ShareButton, ShareDialog } from '../share/button';
import { SaveGif } from '../share/gif';
import { MistakesLink } from '../tactics/mistakes-link';
import { Button } from '../ui/button';
import { Link } from '../ui/link';
import { Loading, MessagePage, type PageProps, useTitle } from '../ui/page';
import { useReview } from './fetch';
import { Graph } from './graph';
import { calloutsOf, momentsOf, retryFrom } from './moment';
import { usePly } from './ply';
import { AutoPlay, Stepper } from './stepper';
import { Verdict } from './verdict';

const CANNOT = t('That game cannot be reviewed');

export default function ReviewPage({ param: id }: PageProps) {
  const { reply, refusal } = useReply('game.get', { game_id: id });
  if (refusal) return <GameRefused title={CANNOT} refusal={refusal} />;
  if (!reply) return <Loading text={t('Loading the game…')} />;
  const { game } = reply;
  if (game.result && game.moves.length > 0) return <Reviewing {...reply} />;
  return (
    <MessagePage title={CANNOT} next={[t('Go to the game'), `game/${id}`]}>
      {game.result ? t('Nobody made a move in it.') : t('It is still being played.')}
    </MessagePage>
  );
}

function Reviewing(own: OwnGame) {
  const { game } = own;
  const { reply, refusal } = useReply('game.replay', { game_id: game.id });
  if (refusal) return <GameRefused title={CANNOT} refusal={refusal} />;
  if (reply && isPuzzle(game)) return <PuzzleReplay game={game} replay={reply} />;
  return reply && isDuel(game) ? (
    <ReviewView {...own} game={game} replay={reply} />
  ) : (
    <Loading text={t('Loading the moves…')} />
  );
}

function ReviewView({ game, you, marks, replay }: OwnGame & { game: Duel; replay: Replay }) {
  const { moves, players } = game;
  const variant = findVariant(game.variant);
  const panel = useRef<HTMLDivElement>(null);
  const { review, refusal, progress } = useReview(game);
  const withheld = useWithheld(game.variant, moves);
  const moments = useMemo(() => momentsOf(game, replay, review, withheld), [game, replay, review, withheld]);
  const losing = moments.find(({ played }) => played?.lostTheGame)?.ply ?? null;
  const { ply, show, step, keep, playing, togglePlaying } = usePly(moves.length, losing ?? moves.length);
  const { attempt, busy, problem } = useAttempt();
  useTitle(t('Review'));

  const moment = moments[ply];
  if (!moment || !variant) return null;
  const { board, boards } = moment;
  const own = you.length === 1 ? you[0] : undefined;
  const runningGame = withheld?.get(ply);
  const start = retryFrom(moment, own);
  const retry = start && withheld && !withheld.has(start.ply) ? start : null;

  async function tryAgain(): Promise<void> {
    if (!retry) return;
    keep();
    const level = (own && players[other(own)].level) ?? usualLevel().level;
    await playComputer({
      variant: game.variant,
      level,
      side: retry.side,
      moves: moves.slice(0, retry.ply).map(cellOf),
    });
  }

  return (
    <BoardTheme class="game" look={you.length > 0 ? style.value : STANDARD_STYLE} marks={marks}>
      <div class="game-layout review" style={{ '--shape': (board[0]?.length ?? 1) / board.length }}>
        <div class="seat seat-far">
          <Link to={`game/${game.id}`} class="reviewed-players" title={t('Back to the game')}>
            {SIDES.map((side) => (
              <span key={side} class="named reviewed-player" data-own={side === own}>
                <MarkTile side={side} labelled />
                <bdi>{side === own ? t('You') : calledBy(players[side])}</bdi> <KindLabel player={players[side]} />
              </span>
            ))}
          </Link>
          <MistakesLink game={game} you={you} />
          <ShareButton game={game} />
        </div>
        <Board
          variant={variant}
          position={{ ply, turn: moment.turn, board, boards, legal: [] }}
          mover={null}
          lastMove={moment.played?.move}
          lines={runsAmong((ply === moves.length && game.result?.line) || [], variant.board.line)}
          callouts={calloutsOf(moment)}
          onEscape={() => panel.current?.querySelector<HTMLElement>('.button')?.focus()}
        />
        <div class="card panel" ref={panel}>
          <Verdict
            game={game}
            moment={moment}
            own={own}
            blamed={review?.losing_ply !== null}
            problem={problem}
            meanwhile={
              runningGame ? (
                <WhyWithheld gameId={runningGame} />
              ) : (
                (refusal?.message ?? (
                  <>
                    {t('Looking for better moves…')} <progress value={progress} aria-label={t('Moves looked at')} />
                  </>
                ))
              )
            }
            playing={playing}
          />
          <Graph moments={moments} shown={moment} onPick={show} />
          <Stepper ply={ply} last={moves.length} onStep={step}>
            <AutoPlay playing={playing} onToggle={togglePlaying} />
          </Stepper>
          <div class="actions">
            {losing !== null && (
              <Button look="dimmable" busy={ply === losing} onClick={() => show(losing)}>
                {t('Losing move')}
              </Button>
            )}
            <Button look="primary dimmable" busy={busy || !retry} onClick={() => attempt(tryAgain)}>
              {t('Try again from here')}
            </Button>
            <Link to={analysisAddress(game.variant, moves, ply)} class="button" onFollow={keep}>
              {t('Analyse')}
            </Link>
            <SaveGif game={game} />
          </div>
        </div>
      </div>
      <ShareDialog />
    </BoardTheme>
  );
}
