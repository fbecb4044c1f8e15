// The state of the game, in words.

import type { ComponentChildren } from 'preact';
import { cellName, sideOf, smallBoardOf, smallBoardsName, symbolAt } from '../board/cells';
import type { Duel } from '../games/kinds';
import { computerSide, isAtOneDevice } from '../games/players';
import { letter, other, SIDES } from '../games/sides';
import type { Clock, Game, ListedVariant, Result, Side } from '../generated/protocol';
import { t } from '../language/messages';
import { rich } from '../language/rich';
import { lookedAt } from '../net/looking';
import { serverNow } from '../net/server';
import { calledBy, RatingChange } from '../profile/player';
import { lazyPart } from '../ui/lazy';
import { CLOCK_MAY_RUN, isTimedOnline, mayBeCutOff } from './alerts';
import { Countdown } from './clock';
import { HintProgress } from './hint-progress';
import { UNSENT_WORDS } from './pending-move';
import { failedOffer } from './rematch-offers';
import type { Table } from './table';

export const drawnSoFar = ({ series }: Game): string => t('{games, plural, other {# drawn}}', { games: series.draws });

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
          {rich('Rating {rating} ({change})', {
            rating: String(rating + change),
            change: <RatingChange change={change} />,
          })}
          {scored && ' · '}
        </>
      )}
      {scored && (points > 0 ? t('+{points, plural, one {# point} other {# points}}', { points }) : t('No points'))}
      {series.draws > 0 && <span class="narrow-only"> · {drawnSoFar(game)}</span>}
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

/** Null for the user, who has sentences of their own. */
const nameOf = (props: Props, side: Side) => (isYou(props, side) ? null : calledBy(props.game.players[side]));

function headline(props: Props): ComponentChildren {
  const { result, position, offer } = props.game;
  const side = result ? result.winner : position.turn;
  const name = side && nameOf(props, side);
  if (result?.winner) return name ? rich('{name} won!', { name }) : t('You won!');
  if (result) return result.reason === 'aborted' ? t('Game aborted') : t('It’s a draw');
  if (!position.turn) return t('Game over');
  if (props.table.unsentWords) return props.table.unsentWords[0];
  if (offer?.kind === 'take_back') return t('Take back {mark}’s move?', { mark: letter(offer.by) });
  if (position.turn === computerSide(props.game)) return t('Thinking…');
  return name ? rich('{name} to play', { name }) : t('Your turn');
}

/** Of a game that ended before both had moved. */
function tooEarly(props: Props, winner: Result['winner']): ComponentChildren {
  if (!winner) return t('Agreed before both had moved, so it counts for nothing.');
  const name = nameOf(props, other(winner));
  if (props.game.tournament) {
    return name
      ? rich('{name} resigned before both had moved, so it is a walkover.', { name })
      : t('You resigned before both had moved, so it is a walkover.');
  }
  return name
    ? rich('{name} resigned before both had moved, so it counts for nothing.', { name })
    : t('You resigned before both had moved, so it counts for nothing.');
}

function reasonFor(props: Props, { reason, winner, worth }: Result): ComponentChildren {
  const { tournament, scored } = props.game;
  const name = winner && nameOf(props, other(winner));
  if (worth === 'nothing') return tooEarly(props, winner);
  if (worth && (scored || tournament)) return t('Both players agreed, too early for points.');
  const reasons: Partial<Record<Result['reason'], ComponentChildren>> = {
    line: props.game.position.boards
      ? t('Three boards in a row.')
      : t('{count} in a row.', { count: props.variant.board.line }),
    full: t('There is nowhere left to play.'),
    count: t('No line, so the most boards win.'),
    resign: name ? rich('{name} resigned.', { name }) : t('You resigned.'),
    timeout: name ? rich('{name} ran out of time.', { name }) : t('You ran out of time.'),
    abandoned: name ? rich('{name} left the game.', { name }) : t('You left the game.'),
    agreed: t('Both players agreed.'),
    aborted: tournament ? t('The standings show who gets the points.') : t('It does not count for anyone.'),
  };
  return reasons[reason];
}

/** Says whom the stopped clocks are waiting for. */
function standingClock(props: Props, { waits_for, starts_ms }: Clock): ComponentChildren {
  const { table, game } = props;
  const awaited = SIDES.filter((side) => [side, 'both'].includes(waits_for ?? '') && !game.players[side].looking);
  const others = awaited.filter((side) => !table.you.value.includes(side));
  const [first] = others;
  if (!first && lookedAt.value) return t('Starting the clocks…');
  const name = first && nameOf(props, first);
  if (starts_ms === undefined) {
    if (others.length > 1) return t('The clocks wait for both players to look.');
    return name ? rich('The clocks wait for {name} to look.', { name }) : t('The clocks wait for you to look.');
  }
  const time = <Countdown table={table} ms={starts_ms} running />;
  if (others.length > 1) return rich('The clocks wait for both players to look, or start in {time}.', { time });
  return name
    ? rich('The clocks wait for {name} to look, or start in {time}.', { name, time })
    : rich('The clocks wait for you to look, or start in {time}.', { time });
}

function marksToPlace({ game, variant }: Props): number {
  const { marks, first_marks } = variant.board;
  const { ply } = game.position;
  return ply < first_marks ? first_marks - ply : marks - ((ply - first_marks) % marks);
}

/** Null in a game with one mark a turn. */
function marksLeft(props: Props): string | null {
  const { marks, first_marks } = props.variant.board;
  return Math.max(marks, first_marks) > 1
    ? t('{marks, plural, one {# mark} other {# marks}} left this turn.', { marks: marksToPlace(props) })
    : null;
}

/** When the game can be claimed, once it has stood for a day. Before that it needs no remark. */
function claimNews({ table, game: { claim_at, moved_at, result } }: Props): ComponentChildren {
  const isLeft = claim_at && !result && table.you.value.length > 0 && serverNow() > Date.parse(moved_at) + 86_400_000;
  return !SINGLE_FILE && isLeft ? <ClaimNews claimAt={claim_at} isOwnTurn={Boolean(table.mover)} /> : null;
}

function firstTurnLimit(props: Props, turn: Side, ms: number): ComponentChildren {
  const { table, game } = props;
  const time = <Countdown table={table} ms={ms} running />;
  const several = marksLeft(props);
  if (!game.tournament) {
    return several
      ? rich('Next mark within {time}, or it is aborted.', { time })
      : rich('First move within {time}, or it is aborted.', { time });
  }
  if (table.you.value.includes(turn)) {
    return several
      ? rich('Next mark within {time}, or you lose.', { time })
      : rich('First move within {time}, or you lose.', { time });
  }
  return several
    ? rich('Next mark within {time}, or they lose.', { time })
    : rich('First move within {time}, or they lose.', { time });
}

function countdown(props: Props): ComponentChildren {
  const { table, game } = props;
  const { clock } = game;
  const { turn } = game.position;
  if (isTimedOnline(game) && mayBeCutOff()) return <b>{CLOCK_MAY_RUN}</b>;
  if (!clock || !turn) return claimNews(props);
  if (clock.waits_for) return standingClock(props, clock);
  if (clock.abort_ms !== undefined)
    return (
      <>
        {marksLeft(props)} {firstTurnLimit(props, turn, clock.abort_ms)}
      </>
    );
  if (clock.abandon_ms === undefined) return null;
  const time = <Countdown table={table} ms={clock.abandon_ms} running={clock.running} />;
  return rich('They are away, and lose in {time}.', { time });
}

function offerInWords(props: Props, { kind, by }: NonNullable<Game['offer']>): ComponentChildren {
  const name = nameOf(props, by);
  if (kind === 'take_back') return t('The game will not count.');
  if (kind === 'draw') return name ? rich('{name} offers a draw.', { name }) : t('You offered a draw.');
  return name ? rich('{name} offers a rematch.', { name }) : t('You offered a rematch.');
}

/** An offer, a countdown or what the clocks wait for, which nothing may hide. */
function pressingNews(props: Props): ComponentChildren {
  const { offer } = props.game;
  const time = countdown(props);
  if (!offer) return time;
  return (
    <>
      <b>{offerInWords(props, offer)}</b> {time}
    </>
  );
}

function guidance(props: Props, turn: Side): ComponentChildren {
  const { table, game, variant } = props;
  const { position } = game;
  const isOwn = table.you.value.includes(turn);
  if (position.boards) {
    const board = smallBoardsName(position.legal.map(smallBoardOf));
    return isOwn ? t('Play in {board}.', { board }) : t('They play in {board}.', { board });
  }
  const { gravity, line: count } = variant.board;
  const falling = isOwn
    ? t('Pick a column. {count} in a row wins.', { count })
    : t('Marks fall. {count} in a row wins.', { count });
  return marksLeft(props) ?? (gravity ? falling : variant.rules);
}

/** What has gone wrong. */
function note({ table, game }: Props): string | null {
  const failed = failedOffer.value;
  if (table.note.value || failed?.gameId !== game.id || game.offer) return table.note.value;
  return failed.fate === 'lost' ? t('Your offer of a rematch has ended.') : t('Your offer of a rematch was declined.');
}

/** About the move that the player is making. */
function advice(props: Props): ComponentChildren {
  const { table, variant } = props;
  if (table.unsentWords === UNSENT_WORDS && marksToPlace(props) > 1) return t('Place the next mark once it has gone.');
  if (table.unsentWords) return table.unsentWords[1];
  if (table.previewing.value) return <b>{t('Tap it again to play there.')}</b>;
  const hint = table.hint.value;
  if (hint === 'asked') return <HintProgress />;
  return (
    hint && (
      <b>
        {variant.board.gravity
          ? t('Hint: try column {column}.', { column: hint.move[1] + 1 })
          : t('Hint: try {cell}.', { cell: cellName(hint.move) })}
      </b>
    )
  );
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
  const [mark, cell] = [letter(side), cellName(move)];
  if (!smallBoard || smallBoard === '.') return t('{mark} played {cell}.', { mark, cell });
  return smallBoard === '='
    ? t('{mark} played {cell} and drew that board.', { mark, cell })
    : t('{mark} played {cell} and won that board.', { mark, cell });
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
