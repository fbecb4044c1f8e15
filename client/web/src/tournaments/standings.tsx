// Who has joined, and once it has begun, how they stand.

import { withQuery } from '../browser/address';
import { Problem } from '../forms/attempt';
import { tournamentPath } from '../games/codes';
import type { Entrant } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { IN_WORDS } from '../leaderboard/tallies';
import { usePolled } from '../net/reply';
import { PlayerLink, PlayerName } from '../profile/player';
import { figure } from '../ui/format';
import { Link } from '../ui/link';
import { whileWaiting } from '../ui/page';
import { Pager, usePageTurn } from '../ui/pager';
import { mayRun, useRemoval } from './controls';
import { isLadder } from './formats';
import type { Watched } from './watch';

/** As many as the server tells watchers of. */
const PAGE_SIZE = 50;

const DOING: Partial<Record<Entrant['status'], string>> = {
  playing: tIn('is in a game now', 'Playing'),
  bye: t('Sits out'),
  away: tIn('a player who is not here', 'Away'),
  idle: t('Missed a game'),
  withdrawn: t('Withdrawn'),
  out: tIn('a player in a knockout', 'Out'),
};

/** Each part of the score that there is something of. */
export function tallyOf({ wins, draws, losses, byes, walkovers, bonus }: Entrant): string {
  const unplayed = byes + walkovers;
  return [
    wins > 0 && IN_WORDS.wins(wins),
    draws > 0 && IN_WORDS.draws(draws),
    losses > 0 && IN_WORDS.losses(losses),
    unplayed > 0 && tIn('a number of games won', '{count} without play', { count: unplayed }),
    bonus > 0 && tIn('a number of points', '{count} bonus', { count: bonus }),
  ]
    .flatMap((part) => (part ? part.replace(' ', '\u00a0') : []))
    .join(' · ');
}

function Owner({ owner }: Entrant) {
  return owner ? <small>{rich('by {owner}', { owner: <PlayerLink name={owner} /> })}</small> : null;
}

/** The figure that a ladder ranks a player by. */
export function Strength({ strength, margin = 0 }: Entrant) {
  if (strength === undefined) return <span title={t('No results yet')}>–</span>;
  const [low, high] = [String(strength), String(strength + 2 * margin)];
  return <span title={t('Probably between {low} and {high}', { low, high })}>{strength}</span>;
}

function Lines({ watched, lines }: { watched: Watched; lines: Entrant[] }) {
  const { entry, tournament } = watched;
  const { removal, problem } = useRemoval(watched);
  const isOwn = ({ number }: Entrant) => number === entry?.number;

  if (!tournament.started_at) {
    return (
      <>
        <Problem text={problem} />
        <ul class="entrants">
          {lines.map((line) => (
            <li key={line.number} aria-current={isOwn(line)}>
              <span>
                <PlayerName player={line} /> {isOwn(line) && <span class="tag">{t('You')}</span>}
                <Owner {...line} />
                {line.status === 'away' && <small>{tIn('a player who is not here', 'Away')}</small>}
              </span>
              {removal(line)}
            </li>
          ))}
        </ul>
      </>
    );
  }

  const swiss = tournament.format === 'swiss';
  const noMedals = tournament.format === 'knockout' && tournament.state !== 'over';
  const withOwn = entry?.rank && !lines.some(isOwn) ? [...lines, entry].sort((a, b) => a.rank - b.rank) : lines;
  return (
    <>
      <Problem text={problem} />
      <table class="standings" aria-labelledby="standings">
        <thead>
          <tr>
            <th scope="col">{t('Rank')}</th>
            <th scope="col">{t('Player')}</th>
            <th scope="col">{isLadder(tournament) ? t('Strength') : t('Points')}</th>
            {mayRun(watched) && (
              <th scope="col">
                <span class="sr-only">{t('Remove')}</span>
              </th>
            )}
          </tr>
        </thead>
        <tbody>
          {withOwn.map((line) => (
            <tr key={line.number} aria-current={isOwn(line)}>
              <td>{noMedals ? <Rank rank={line.rank} score={0} /> : <Rank {...line} />}</td>
              <th scope="row">
                <Link to={`${tournamentPath(watched)}/games?player=${line.number}`}>
                  <PlayerName player={line} />
                </Link>{' '}
                {isOwn(line) && <span class="tag">{t('You')}</span>}{' '}
                {DOING[line.status] && <span class="entrant-status">{DOING[line.status]}</span>}
                <Owner {...line} />
                <small>{tallyOf(line)}</small>
              </th>
              <td class="total">
                {isLadder(tournament) ? <Strength {...line} /> : figure(line.score)}{' '}
                {swiss && <small>{t('tie-break {points}', { points: line.buchholz ?? 0 })}</small>}
              </td>
              {mayRun(watched) && <td>{removal(line)}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

/** A medal takes points: at the start, everyone is first. */
export function Rank({ rank, score }: Pick<Entrant, 'rank' | 'score'>) {
  return (
    <span class="rank" data-rank={score > 0 ? rank : null}>
      {figure(rank)}
    </span>
  );
}

function LaterLines({ watched, page }: { watched: Watched; page: number }) {
  const fields = { code: watched.code, offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const { reply, refusal } = usePolled('tournament.get', fields);
  return reply ? (
    <Lines watched={watched} lines={reply.tournament.standings} />
  ) : (
    <p>{refusal?.message ?? whileWaiting(t('Fetching…'))}</p>
  );
}

export function Standings({ watched, query }: { watched: Watched; query: URLSearchParams }) {
  const { players, standings, started_at, state } = watched.tournament;
  const pages = Math.ceil(players / PAGE_SIZE);
  const page = Math.max(1, Math.min(Math.floor(Number(query.get('page'))) || 1, pages));
  const section = usePageTurn(String(page));
  const pathOf = (to: number) => withQuery(tournamentPath(watched), { page: to > 1 ? String(to) : null });
  return (
    <section ref={section} class="card stack" tabIndex={-1} aria-labelledby="standings">
      <h2 id="standings">{started_at ? t('Standings') : t('Who has joined')}</h2>
      {players === 0 && (
        <p class="quiet">{state === 'over' ? t('Nobody joined.') : t('Players show up here as they join.')}</p>
      )}
      {page > 1 && <LaterLines watched={watched} page={page} />}
      {page === 1 && players > 0 && <Lines watched={watched} lines={standings} />}
      <Pager
        back={[tIn('ranks', 'Higher'), page > 1 ? pathOf(page - 1) : null]}
        onward={[tIn('ranks', 'Lower'), page < pages ? pathOf(page + 1) : null]}
      />
    </section>
  );
}
