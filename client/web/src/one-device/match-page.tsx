import { MarkTile } from '../board/mark';
import { remember } from '../browser/storage';
import { type Duel, isDuel } from '../games/kinds';
import { other, SIDES } from '../games/sides';
import { chooseGame } from '../games/start';
import { variantName } from '../games/variants';
import type { Round, Side } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { tell } from '../net/connection';
import { useReply } from '../net/reply';
import { GameRefused } from '../play/game-refused';
import { calledBy } from '../profile/player';
import { maySignUp } from '../sign-in/access';
import Confetti from '../ui/confetti';
import { Figures } from '../ui/figures';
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
  if (refusal) return <GameRefused title={t('That match cannot be shown')} refusal={refusal} />;
  if (!last.reply || !series.reply) return <Loading text={t('Loading the match…')} />;
  const [{ game }, { rounds }] = [last.reply, series.reply];
  return isDuel(game) ? <Summary game={game} rounds={rounds} /> : <Tries id={id} rounds={rounds} />;
}

/** A puzzle's rounds are tries at one layout. */
function Tries({ id, rounds }: { id: string; rounds: Round[] }) {
  const { wins, quickest } = recordOf('x', rounds);
  return (
    <CardPage title={t('Tries at this puzzle')}>
      <Figures
        of={{
          [tIn('noun: attempts', 'Tries')]: rounds.length,
          [tIn('how many puzzles', 'Solved')]: wins,
          ...(quickest !== null && { [t('Fewest moves')]: quickest }),
        }}
      />
      <PrimaryLink to={`game/${id}`}>{t('Go to the puzzle')}</PrimaryLink>
    </CardPage>
  );
}

function Summary({ game, rounds }: { game: Duel; rounds: Round[] }) {
  const records = { x: recordOf('x', rounds), o: recordOf('o', rounds) };
  const winner = SIDES.find((side) => records[side].wins > records[other(side)].wins);
  const draws = rounds.length - records.x.wins - records.o.wins;
  const name = (side: Side) => <bdi>{calledBy(game.players[side])}</bdi>;
  const level = rounds.length > 0 ? t('The match is a draw') : t('No round was finished');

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
    <CardPage
      title={t('Match summary')}
      heading={winner ? rich('{name} wins the match!', { name: name(winner) }) : level}
    >
      <p class="centred quiet">
        {variantName(game.variant)} · {t('{count, plural, one {# round} other {# rounds}}', { count: rounds.length })} ·{' '}
        {t('{count, plural, one {# draw} other {# draws}}', { count: draws })}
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
          {row(t('Wins'), ({ wins }) => wins)}
          {row(t('Best streak'), ({ streak }) => streak)}
          {row(t('Quickest win'), ({ quickest }) =>
            quickest === null ? '–' : t('{count, plural, one {# move} other {# moves}}', { count: quickest }),
          )}
        </tbody>
      </table>
      <Link to="new?here=yes" class="button primary large" onFollow={emptySeats}>
        {t('New players')}
      </Link>
      <div class="actions">
        <ButtonLink to={`game/${game.id}`}>{t('Play on')}</ButtonLink>
        <ButtonLink to="">{t('Home')}</ButtonLink>
      </div>
      {maySignUp() && <MoreLink to={`signup?next=match/${game.id}`}>{t('Sign up to keep your games')}</MoreLink>}
      {winner && <Confetti />}
    </CardPage>
  );
}
