// The state of the game, in words.

import type { ComponentChildren } from 'preact';
import { cellName, sideOf, smallBoardOf, smallBoardsName, symbolAt } from '../board/cells';
import type { Duel } from '../games/kinds';
import { computerSide, isAtOneDevice } from '../games/players';
import { letter, other } from '../games/sides';
import { gridOf, howToWin } from '../games/variants';
import type { Result, Side } from '../generated/protocol';
import { calledBy } from '../profile/player-name';
import { lazyPart } from '../ui/lazy';
import { Countdown } from './clock';
import { Gains } from './gains';
import type { Table } from './table';

const Climb = lazyPart(async () => (await import('../computer/climb')).Climb);

interface Props {
  table: Table;
  game: Duel;
}

const isYou = ({ table, game }: Props, side: Side) => !isAtOneDevice(game) && table.you.value.includes(side);

const nameOf = (props: Props, side: Side) =>
  isYou(props, side) ? 'You' : <bdi>{calledBy(props.game.players[side])}</bdi>;

function headline(props: Props): ComponentChildren {
  const { result, position } = props.game;
  if (result?.winner) return <>{nameOf(props, result.winner)} won!</>;
  if (result) return result.reason === 'aborted' ? 'Game aborted' : 'It’s a draw';
  if (!position.turn) return 'Game over';
  if (position.turn === computerSide(props.game)) return 'Thinking…';
  return isYou(props, position.turn) ? 'Your turn' : <>{nameOf(props, position.turn)} to play</>;
}

function reasonFor(props: Props, { reason, winner }: Result): ComponentChildren {
  const loser = winner && nameOf(props, other(winner));
  const grid = gridOf(props.game.variant);
  const reasons: Partial<Record<Result['reason'], ComponentChildren>> = {
    line: grid ? `${grid.line} in a row.` : 'Three boards in a row.',
    full: 'There is nowhere left to play.',
    count: 'No line, so the most boards win.',
    resign: <>{loser} resigned.</>,
    timeout: <>{loser} ran out of time.</>,
    abandoned: <>{loser} left the game.</>,
    agreed: 'Both players agreed.',
    aborted: props.game.tournament ? 'The standings show who gets the points.' : 'It does not count for anyone.',
  };
  return reasons[reason];
}

function guidance(props: Props, turn: Side): ComponentChildren {
  const { table, game } = props;
  const { clock, position } = game;
  if (clock?.abort_ms !== undefined) {
    const left = <Countdown table={table} ms={clock.abort_ms} running />;
    const forfeit = table.you.value.includes(turn) ? 'you lose' : 'they lose';
    return (
      <>
        First move within {left}, or {game.tournament ? forfeit : 'it is aborted'}.
      </>
    );
  }
  if (clock?.abandon_ms !== undefined) {
    const left = <Countdown table={table} ms={clock.abandon_ms} running={clock.running} />;
    return <>They are away, and lose in {left}.</>;
  }
  if (position.boards) {
    const where = smallBoardsName(position.legal.map(smallBoardOf));
    return table.you.value.includes(turn) ? `Play in ${where}.` : `They play in ${where}.`;
  }
  const marks = gridOf(game.variant)?.marks ?? 1;
  if (marks === 1) return howToWin(game.variant);
  return `Mark ${(position.ply % marks) + 1} of ${marks} this turn.`;
}

function detail(props: Props): ComponentChildren {
  const { offer, result, position } = props.game;
  if (offer) {
    const verb = isYou(props, offer.by) ? 'offered' : 'offers';
    return (
      <b>
        {nameOf(props, offer.by)} {verb} a {offer.kind}.
      </b>
    );
  }
  if (result) return reasonFor(props, result);
  if (props.table.previewing.value) return <b>Tap it again to play there.</b>;
  const hint = props.table.hint.value;
  if (hint === 'asked') return 'Looking for a good move…';
  if (hint) return <b>Hint: try {cellName(hint.move)}.</b>;
  return position.turn && guidance(props, position.turn);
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
  const note = props.table.note.value;
  const climbed = props.table.climbed.value;
  return (
    <div class="status" aria-live="polite">
      <p class="unseen" aria-atomic="true">
        {lastMoveInWords(props.game)}
      </p>
      <h1 aria-atomic="true">{headline(props)}</h1>
      <p class={note ? 'detail note' : 'detail'}>{note ?? detail(props)}</p>
      <Gains game={props.game} you={props.table.you.value} />
      {climbed && <Climb climbed={climbed} />}
    </div>
  );
}
