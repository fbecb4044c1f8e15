import { MarkTile } from '../board/mark';
import { remember } from '../browser/storage';
import { type Duel, isDuel } from '../games/kinds';
import { other, SIDES } from '../games/sides';
import { chooseGame } from '../games/start';
import { variantName } from '../games/variants';
import type { Round, Side } from '../generated/protocol';
import { tell } from '../net/connection';
import { useReply } from '../net/reply';
import { GameRefused } from '../play/game-refused';
import { maySignUp } from '../sign-in/access';
import Confetti from '../ui/confetti';
import { Figures } from '../ui/figures';
import { counted } from '../ui/format';
import { ButtonLink, Link, MoreLink, PrimaryLink } from '../ui/link';
import { CardPage, Loading, type PageProps } from '../ui/page';

/** How one side did over the rounds of a match. `quickest` is in their own moves, and only for wins on the board. */
function recordOf(side: Side, rounds: Round[]) {
  const won = rounds.filter(({ winner }) => winner === side);
  const lengths = won
    .filter(({ reason }) => reason === 'line' || reason === 'count' || reason === 'reached')
    .map((round) => round.winners_moves);
  let run = 0;
  let streak = 0;
  for (const { winner } of rounds) {
    run = winner === side ? run + 1 : 0;
    streak = Math.max(streak, run);
  }
  return { wins: won.length, streak, quickest: lengths.length > 0 ? Math.min(...lengths) : null };
}

/** The summary of the rounds up to this game. */
export default function MatchPage({ param: id }: PageProps) {
  const last = useReply('game.get', { game_id: id });
  const series = useReply('game.series', { game_id: id });
  const refusal = last.refusal ?? series.refusal;
  if (refusal) return <GameRefused title="That match cannot be shown" refusal={refusal} />;
  if (!last.reply || !series.reply) return <Loading what="the match" />;
  const [{ game }, { rounds }] = [last.reply, series.reply];
  return isDuel(game) ? <Summary game={game} rounds={rounds} /> : <Tries id={id} rounds={rounds} />;
}

/** A puzzle's rounds are tries at one layout. */
function Tries({ id, rounds }: { id: string; rounds: Round[] }) {
  const { wins, quickest } = recordOf('x', rounds);
  return (
    <CardPage title="Tries at this puzzle">
      <Figures of={{ Tries: rounds.length, Solved: wins, ...(quickest !== null && { 'Fewest moves': quickest }) }} />
      <PrimaryLink to={`game/${id}`}>Go to the puzzle</PrimaryLink>
    </CardPage>
  );
}

function Summary({ game, rounds }: { game: Duel; rounds: Round[] }) {
  const records = { x: recordOf('x', rounds), o: recordOf('o', rounds) };
  const winner = SIDES.find((side) => records[side].wins > records[other(side)].wins);
  const draws = rounds.length - records.x.wins - records.o.wins;
  const name = (side: Side) => <bdi>{game.players[side].name}</bdi>;
  const level = rounds.length > 0 ? 'The match is a draw' : 'No round was finished';

  function emptySeats(): void {
    for (const side of SIDES) remember(`seat-${side}`, null);
    chooseGame(game.variant);
    tell('activity.report', { what: 'new_game' });
  }

  const row = (label: string, figure: (record: typeof records.x) => string | number) => (
    <tr>
      <th scope="row">{label}</th>
      {SIDES.map((side) => (
        <td key={side}>{figure(records[side])}</td>
      ))}
    </tr>
  );

  return (
    <CardPage title="Match summary" heading={winner ? <>{name(winner)} wins the match!</> : level}>
      <p class="centred quiet">
        {variantName(game.variant)} · {counted(rounds.length, 'round')} · {counted(draws, 'draw')}
      </p>
      <table class="summary">
        <thead>
          <tr>
            <td />
            {SIDES.map((side) => (
              <th key={side} scope="col">
                <MarkTile side={side} labelled />
                {name(side)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row('Wins', ({ wins }) => wins)}
          {row('Best streak', ({ streak }) => streak)}
          {row('Quickest win', ({ quickest }) => (quickest === null ? '–' : counted(quickest, 'move')))}
        </tbody>
      </table>
      <Link to="new?here=yes" class="button primary large" onFollow={emptySeats}>
        New players
      </Link>
      <div class="actions">
        <ButtonLink to={`game/${game.id}`}>Play on</ButtonLink>
        <ButtonLink to="">Home</ButtonLink>
      </div>
      {maySignUp() && <MoreLink to={`signup?next=match/${game.id}`}>Sign up to keep your games</MoreLink>}
      {winner && <Confetti />}
    </CardPage>
  );
}
