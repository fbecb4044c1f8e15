import { puzzleName } from '../games/kinds';
import { VariantPicture } from '../games/picture';
import { other } from '../games/sides';
import { termsOf, whereKept } from '../games/terms';
import type { PastGame } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { seesMore } from '../net/http';
import { useReply } from '../net/reply';
import { Download } from '../ui/download';
import { day } from '../ui/format';
import { Link } from '../ui/link';
import { Section } from '../ui/page';
import { Rows, usePageTurn } from '../ui/pager';
import { calledBy, PlayerName, RatingChange } from './player';

const PAGE_SIZE = 10;

function outcomeOf({ winner, sides, puzzle }: PastGame): { text: string; look?: 'won' | 'lost' } {
  const lost = { text: tIn('result', 'Lost'), look: 'lost' } as const;
  if (puzzle) return winner === 'x' ? { text: tIn('result', 'Solved'), look: 'won' } : lost;
  if (!winner) return { text: tIn('result', 'Draw') };
  if (sides.length > 1) return { text: t('{name} won', { name: winner.toUpperCase() }) };
  return sides.includes(winner) ? { text: tIn('result', 'Won'), look: 'won' } : lost;
}

function PastGameRow({ game }: { game: PastGame }) {
  const { players, sides, puzzle, moves } = game;
  const side = sides[0] ?? 'x';
  const opponent = players[other(side)];
  const outcome = outcomeOf(game);
  return (
    <li class="past-game">
      <Link to={`game/${game.id}`} class="row">
        <VariantPicture variant={game.variant} />
        <span class="row-text">
          <b>
            {puzzle && puzzleName(puzzle)}
            {opponent &&
              (sides.length > 1
                ? rich('{name} vs {opponent}', {
                    name: calledBy(players[side] ?? players.x),
                    opponent: <PlayerName player={opponent} />,
                  })
                : rich('vs {name}', { name: <PlayerName player={opponent} /> }))}
          </b>
          <small>
            {puzzle && moves.length > 0
              ? `${t('{count, plural, one {# move} other {# moves}}', { count: moves.length })} · ${t('Par {moves}', { moves: puzzle.par })}`
              : termsOf(game)}
          </small>
          <small>
            {day(game.ended_at)}
            {whereKept(game)}
          </small>
        </span>
        <span class="outcome">
          <span class="tag" data-outcome={outcome.look}>
            {outcome.text}
          </span>
          <RatingChange change={game.ratings?.[side].change ?? null} />
        </span>
      </Link>
      {moves.length > 0 && (
        <Link to={`review/${game.id}`} class="row to-review" icon={puzzle ? 'play' : 'chart'}>
          {puzzle ? t('Replay') : t('Review')}
        </Link>
      )}
    </li>
  );
}

interface PastGamesProps {
  /** Left out for a visitor, whose games are on the device. */
  name?: string;
  /** Lists puzzles in place of two-sided games, and shows nothing for someone who has played none. */
  puzzles?: boolean;
  /** Lists practice games too. */
  practice?: boolean;
  cursor: string | null;
  /** The address of the page at a cursor, or of the first. */
  pathOf(cursor: string | null): string;
}

export function PastGames({ name, puzzles = false, practice = false, cursor, pathOf }: PastGamesProps) {
  const answer = useReply('user.games', { name, puzzles, practice, cursor, limit: PAGE_SIZE });
  const { asked, reply, refusal, busy } = answer;
  const section = usePageTurn(asked.cursor);
  const [recent, earlier] = puzzles
    ? [t('Recent puzzles'), t('Earlier puzzles')]
    : [t('Recent games'), t('Earlier games')];
  if (puzzles && !cursor && !refusal && !reply?.games.length) return null;
  return (
    <Section title={asked.cursor ? earlier : recent} focusRef={section} busy={busy}>
      <Rows answer={answer} whenEmpty={t('Games show up here once they are finished.')} pathOf={pathOf}>
        {reply?.games.map((game) => (
          <PastGameRow key={game.id} game={game} />
        ))}
      </Rows>
      {!puzzles && name && Boolean(reply?.games.length) && (
        <Download
          path={`users/${encodeURIComponent(name)}/games.jsonl`}
          name={`${name}.jsonl`}
          secret={seesMore()}
          look="more"
        >
          {t('Download all games (JSON Lines)')}
        </Download>
      )}
    </Section>
  );
}
