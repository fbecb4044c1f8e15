// The state of the game, in words.

import type { ComponentChildren } from 'preact';
import { cellName, sideOf, smallBoardOf, smallBoardsName, symbolAt } from '../board/cells';
import type { Duel } from '../games/kinds';
import { computerSide, isAtOneDevice } from '../games/players';
import { letter, other, SIDES } from '../games/sides';
import type { Clock, Game, ListedVariant, Result, Side } from '../generated/protocol';
import { lookedAt } from '../net/looking';
import { serverNow } from '../net/server';
import { calledBy, RatingChange } from '../profile/player';
import { counted } from '../ui/format';
import { lazyPart } from '../ui/lazy';
import { CLOCK_MAY_RUN, isTimedOnline, mayBeCutOff } from './alerts';
import { Countdown } from './clock';
import { HintProgress } from './hint-progress';
import { UNSENT_WORDS } from './pending-move';
import { failedOffer } from './rematch-offers';
import type { Table } from './table';

/** What a finished game did to the player's rating and points. */
function Gains({ game, you }: { game: Game; you: Side[] }) {
  const { result, series } = game;
  // Beside a tournament's own points, those for the leaderboard would only confuse.
  const scored = game.scored && !game.tournament;
  const side = you.length === 1 && you[0];
  if (!side || !result || result.reason === 'aborted' || result.worth === 'nothing') return null;
  const { rating = 0, change = null } = game.ratings?.[side] ?? {};
  if (change === null && !scored) return null;
  const points = result.winner ? (result.winner === side ? 2 : 0) : result.worth ? 0 : 1;

  return (
    <p class="gains">
      {change !== null && (
        <>
          Rating {rating + change} (<RatingChange change={change} />){scored && ' · '}
        </>
      )}
      {scored && (points > 0 ? `+${counted(points, 'point')}` : 'No points')}
      {series.draws > 0 && <span class="narrow-only"> · {series.draws} drawn</span>}
    </p>
  );
}

const Climb = lazyPart(() => import('../computer/climb'));
const ClaimNews = lazyPart(() => import('../days/claim'));

interface Props {
  table: Table;
  game: Duel;
  variant: ListedVariant;
}

const isYou = ({ table, game }: Props, side: Side) => !isAtOneDevice(game) && table.you.value.includes(side);

const nameOf = (props: Props, side: Side) =>
  isYou(props, side) ? 'You' : <bdi>{calledBy(props.game.players[side])}</bdi>;

function headline(props: Props): ComponentChildren {
  const { result, position, offer } = props.game;
  if (result?.winner) return <>{nameOf(props, result.winner)} won!</>;
  if (result) return result.reason === 'aborted' ? 'Game aborted' : 'It’s a draw';
  if (!position.turn) return 'Game over';
  if (props.table.unsentWords) return props.table.unsentWords[0];
  if (offer?.kind === 'take_back') return `Take back ${letter(offer.by)}’s move?`;
  if (position.turn === computerSide(props.game)) return 'Thinking…';
  return isYou(props, position.turn) ? 'Your turn' : <>{nameOf(props, position.turn)} to play</>;
}

function reasonFor(props: Props, { reason, winner, worth }: Result): ComponentChildren {
  const { tournament, scored } = props.game;
  const loser = winner && nameOf(props, other(winner));
  if (worth === 'nothing') {
    const act = loser ? <>{loser} resigned</> : 'Agreed';
    return (
      <>
        {act} before both had moved, so it {tournament && loser ? 'is a walkover' : 'counts for nothing'}.
      </>
    );
  }
  if (worth && (scored || tournament)) return 'Both players agreed, too early for points.';
  const reasons: Partial<Record<Result['reason'], ComponentChildren>> = {
    line: props.game.position.boards ? 'Three boards in a row.' : `${props.variant.board.line} in a row.`,
    full: 'There is nowhere left to play.',
    count: 'No line, so the most boards win.',
    resign: <>{loser} resigned.</>,
    timeout: <>{loser} ran out of time.</>,
    abandoned: <>{loser} left the game.</>,
    agreed: 'Both players agreed.',
    aborted: tournament ? 'The standings show who gets the points.' : 'It does not count for anyone.',
  };
  return reasons[reason];
}

/** Says whom the stopped clocks are waiting for. */
function standingClock(props: Props, { waits_for, starts_ms }: Clock): ComponentChildren {
  const { table, game } = props;
  const awaited = SIDES.filter((side) => [side, 'both'].includes(waits_for ?? '') && !game.players[side].looking);
  const others = awaited.filter((side) => !table.you.value.includes(side));
  const [first] = others;
  if (!first && lookedAt.value) return 'Starting the clocks…';
  const whom = others.length > 1 ? 'both players' : first ? nameOf(props, first) : 'you';
  return (
    <>
      The clocks wait for {whom} to look
      {starts_ms !== undefined && (
        <>
          , or start in <Countdown table={table} ms={starts_ms} running />
        </>
      )}
      .
    </>
  );
}

function marksToPlace({ game, variant }: Props): number {
  const { marks, first_marks } = variant.board;
  const { ply } = game.position;
  return ply < first_marks ? first_marks - ply : marks - ((ply - first_marks) % marks);
}

/** Null in a game with one mark a turn. */
function marksLeft(props: Props): string | null {
  const { marks, first_marks } = props.variant.board;
  return Math.max(marks, first_marks) > 1 ? `${counted(marksToPlace(props), 'mark')} left this turn.` : null;
}

/** When the game can be claimed, once it has stood for a day. Before that it needs no remark. */
function claimNews({ table, game: { claim_at, moved_at, result } }: Props): ComponentChildren {
  const isLeft = claim_at && !result && table.you.value.length > 0 && serverNow() > Date.parse(moved_at) + 86_400_000;
  return !SINGLE_FILE && isLeft ? <ClaimNews claimAt={claim_at} isOwnTurn={Boolean(table.mover)} /> : null;
}

function countdown(props: Props): ComponentChildren {
  const { table, game } = props;
  const { clock } = game;
  const { turn } = game.position;
  if (isTimedOnline(game) && mayBeCutOff()) return <b>{CLOCK_MAY_RUN}</b>;
  if (!clock || !turn) return claimNews(props);
  if (clock.waits_for) return standingClock(props, clock);
  if (clock.abort_ms !== undefined) {
    const left = <Countdown table={table} ms={clock.abort_ms} running />;
    const forfeit = table.you.value.includes(turn) ? 'you lose' : 'they lose';
    const marks = marksLeft(props);
    return (
      <>
        {marks} {marks ? 'Next mark' : 'First move'} within {left}, or {game.tournament ? forfeit : 'it is aborted'}.
      </>
    );
  }
  if (clock.abandon_ms === undefined) return null;
  const left = <Countdown table={table} ms={clock.abandon_ms} running={clock.running} />;
  return <>They are away, and lose in {left}.</>;
}

/** An offer, a countdown or what the clocks wait for, which nothing may hide. */
function pressingNews(props: Props): ComponentChildren {
  const { offer } = props.game;
  const time = countdown(props);
  if (!offer) return time;
  return (
    <>
      <b>
        {offer.kind !== 'take_back' ? (
          <>
            {nameOf(props, offer.by)} {isYou(props, offer.by) ? 'offered' : 'offers'} a {offer.kind}.
          </>
        ) : (
          'The game will not count.'
        )}
      </b>{' '}
      {time}
    </>
  );
}

function guidance(props: Props, turn: Side): ComponentChildren {
  const { table, game, variant } = props;
  const { position } = game;
  if (position.boards) {
    const where = smallBoardsName(position.legal.map(smallBoardOf));
    return table.you.value.includes(turn) ? `Play in ${where}.` : `They play in ${where}.`;
  }
  const { gravity, line } = variant.board;
  const how = table.you.value.includes(turn) ? 'Pick a column' : 'Marks fall';
  return marksLeft(props) ?? (gravity ? `${how}. ${line} in a row wins.` : variant.rules);
}

/** What has gone wrong. */
function note({ table, game }: Props): string | null {
  const failed = failedOffer.value;
  if (table.note.value || failed?.gameId !== game.id || game.offer) return table.note.value;
  return `Your offer of a rematch ${failed.fate === 'lost' ? 'has ended' : 'was declined'}.`;
}

/** About the move that the player is making. */
function advice(props: Props): ComponentChildren {
  const { table, variant } = props;
  if (table.unsentWords === UNSENT_WORDS && marksToPlace(props) > 1) return 'Place the next mark once it has gone.';
  if (table.unsentWords) return table.unsentWords[1];
  if (table.previewing.value) return <b>Tap it again to play there.</b>;
  const hint = table.hint.value;
  if (hint === 'asked') return <HintProgress />;
  return hint && <b>Hint: try {variant.board.gravity ? `column ${hint.move[1] + 1}` : cellName(hint.move)}.</b>;
}

function summary(props: Props): ComponentChildren {
  const { result, position } = props.game;
  return result ? reasonFor(props, result) : position.turn && guidance(props, position.turn);
}

/** For those who cannot see the board. */
function lastMoveInWords({ moves, position }: Duel): string {
  const move = moves.at(-1);
  const side = move && sideOf(symbolAt(position.board, move));
  if (!move || !side) return '';
  const smallBoard = position.boards && symbolAt(position.boards, smallBoardOf(move));
  const closing = smallBoard && smallBoard !== '.' ? ` and ${smallBoard === '=' ? 'drew' : 'won'} that board` : '';
  return `${letter(side)} played ${cellName(move)}${closing}.`;
}

export function Status(props: Props) {
  const wrong = note(props);
  const pressing = pressingNews(props);
  // The headline already says what is unsent, and must keep its line.
  const remark = pressing && props.table.unsentWords ? null : (wrong ?? advice(props));
  const { clock, result } = props.game;
  const takesTwoLines =
    claimNews(props) || clock?.waits_for || (clock?.abort_ms && marksLeft(props)) || result?.worth === 'nothing';
  const climbed = props.table.climbed.value;
  return (
    <div
      class={remark && pressing ? 'status long-status two-messages' : takesTwoLines ? 'status long-status' : 'status'}
      aria-live="polite"
    >
      <p class="sr-only" aria-atomic="true">
        {lastMoveInWords(props.game)}
      </p>
      <h1 aria-atomic="true">{headline(props)}</h1>
      {remark && <p class={wrong ? 'detail note' : 'detail'}>{remark}</p>}
      {(pressing || !remark) && <p class="detail">{pressing || summary(props)}</p>}
      <Gains game={props.game} you={props.table.you.value} />
      {climbed && <Climb variant={props.game.variant} climbed={climbed} />}
    </div>
  );
}
