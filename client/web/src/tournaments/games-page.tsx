import { withQuery } from '../browser/address';
import { tournamentPath } from '../games/codes';
import type { Entrant, Pairing } from '../generated/protocol';
import { usePolled, useReply } from '../net/reply';
import { profilePath } from '../profile/player';
import { Problem } from '../ui/attempt';
import { counted, ordinal } from '../ui/format';
import { Icon } from '../ui/icon';
import { Link } from '../ui/link';
import { Loading, type PageProps, useTitle } from '../ui/page';
import { Pager, usePageTurn } from '../ui/pager';
import { isAdmin, Rename } from './controls';
import { tallyOf } from './standings';
import { TournamentRefused } from './watch';

function Outcome({ result, x, o }: Pairing) {
  const outcomes = {
    playing: 'Playing now',
    x: (
      <>
        <bdi>{x}</bdi> won
      </>
    ),
    o: (
      <>
        <bdi>{o}</bdi> won
      </>
    ),
    draw: 'Draw',
    walkover_x: (
      <>
        <bdi>{x}</bdi> won without play
      </>
    ),
    walkover_o: (
      <>
        <bdi>{o}</bdi> won without play
      </>
    ),
    void: 'Not counted',
    bye: 'Sat out',
  };
  return <>{outcomes[result]}</>;
}

function Line({ pairing }: { pairing: Pairing }) {
  const { game_id, round, x, o } = pairing;
  const text = (
    <span class="row-text">
      <b>
        <bdi>{x}</bdi>
        {o && (
          <>
            {' '}
            vs <bdi>{o}</bdi>
          </>
        )}
      </b>
      <small>
        {round > 0 && `Round ${round} · `}
        <Outcome {...pairing} />
      </small>
    </span>
  );
  return game_id ? (
    <Link to={`game/${game_id}`} class="row">
      {text}
      <Icon name="forward" />
    </Link>
  ) : (
    <div class="row">{text}</div>
  );
}

function About({ player, code, onRenamed }: { player: Entrant; code: string; onRenamed(): void }) {
  const { name, rank, score, kind, deleted } = player;
  return (
    <>
      <p class="centred">
        <b>
          {ordinal(rank)}, with {counted(score, 'point')}
        </b>
        <small>{tallyOf(player)}</small>
      </p>
      {kind !== 'guest' && !deleted && (
        <Link to={profilePath(name)} class="more">
          See their profile
        </Link>
      )}
      {kind === 'guest' && !deleted && isAdmin() && <Rename code={code} player={name} onRenamed={onRenamed} />}
    </>
  );
}

/** A tournament's games, or those of the `player` whose number is in the query. */
export default function TournamentGamesPage({ param: code, query }: PageProps) {
  const wanted = /^\d{1,6}$/.exec(query.get('player') ?? '')?.[0] ?? null;
  const number = wanted === null ? null : Number(wanted);
  const whole = useReply('tournament.get', { code, limit: wanted ? null : 0 });
  const { asked, reply, refusal, busy } = usePolled('tournament.games', {
    code,
    number,
    cursor: query.get('cursor') || null,
  });
  const section = usePageTurn(asked.cursor);
  const tournament = whole.reply?.tournament;
  const player = tournament?.standings.find((line) => line.number === number);
  useTitle(`Games of ${player?.name ?? tournament?.name ?? 'a tournament'}`);
  if (whole.refusal) return <TournamentRefused code={code} refusal={whole.refusal} />;
  if (!tournament) return <Loading what="the games" />;

  const pathOf = (cursor: string | null) => withQuery(`${tournamentPath({ code })}/games`, { player: wanted, cursor });
  return (
    <section ref={section} class="card card-page stack" tabIndex={-1} aria-busy={busy}>
      <Link to={tournamentPath({ code })} class="button back-link" icon="back">
        <bdi>{tournament.name}</bdi>
      </Link>
      <h1>{player ? <bdi>{player.name}</bdi> : wanted ? 'A player’s games' : 'All games'}</h1>
      {player && <About player={player} code={code} onRenamed={whole.reread} />}
      <Problem text={refusal?.message} />
      {reply?.pairings.length ? (
        <ul class="rows" aria-label="Games">
          {reply.pairings.map((pairing) => (
            <li key={pairing.game_id ?? `${pairing.round} ${pairing.x} ${pairing.o}`}>
              <Line pairing={pairing} />
            </li>
          ))}
        </ul>
      ) : (
        !refusal && <p class="quiet centred">{reply ? 'No games so far.' : 'Fetching the games…'}</p>
      )}
      <Pager
        back={['Newest', asked.cursor ? pathOf(null) : null]}
        onward={['Older', reply?.next ? pathOf(reply.next) : null]}
      />
    </section>
  );
}
