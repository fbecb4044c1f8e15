import { withQuery } from '../browser/address';
import { tournamentPath } from '../games/codes';
import type { Entrant, Pairing, Side, Tournament } from '../generated/protocol';
import { usePolled, useReply } from '../net/reply';
import { profilePath } from '../profile/player';
import { ordinal } from '../ui/format';
import { Icon } from '../ui/icon';
import { Link, MoreLink } from '../ui/link';
import { Loading, type PageProps, useTitle } from '../ui/page';
import { Rows, usePageTurn } from '../ui/pager';
import { isAdmin, Rename } from './controls';
import { meritOf } from './formats';
import { roundNameIn } from './knockout/matches';
import { tallyOf } from './standings';
import { TournamentRefused } from './watch';

const OUTCOMES: Record<Pairing['result'], [words: string, winner?: Side]> = {
  playing: ['Playing now'],
  x: [' won', 'x'],
  o: [' won', 'o'],
  draw: ['Draw'],
  walkover_x: [' won without play', 'x'],
  walkover_o: [' won without play', 'o'],
  void: ['Not counted'],
  bye: ['Sat out'],
};

function Line({ tournament, pairing }: { tournament: Tournament; pairing: Pairing }) {
  const { game_id, round, x, o } = pairing;
  const [outcome, winner] = OUTCOMES[pairing.result] ?? [];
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
        {round > 0 && `${roundNameIn(tournament, round)} · `}
        {winner && <bdi>{pairing[winner]}</bdi>}
        {outcome}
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

interface AboutProps {
  tournament: Tournament;
  player: Entrant;
  code: string;
  onRenamed(): void;
}

function About({ tournament, player, code, onRenamed }: AboutProps) {
  const { name, rank, kind, deleted } = player;
  return (
    <>
      <p class="centred">
        <b>
          {ordinal(rank)}, with {meritOf(tournament, player)}
        </b>
        <small>{tallyOf(player)}</small>
      </p>
      {kind !== 'guest' && !deleted && <MoreLink to={profilePath(name)}>See their profile</MoreLink>}
      {kind === 'guest' && !deleted && isAdmin() && <Rename code={code} player={name} onRenamed={onRenamed} />}
    </>
  );
}

/** A tournament's games, or those of the `player` whose number is in the query. */
export default function TournamentGamesPage({ param: code, query }: PageProps) {
  const wanted = /^\d{1,6}$/.exec(query.get('player') ?? '')?.[0] ?? null;
  const number = wanted === null ? null : Number(wanted);
  const whole = useReply('tournament.get', { code, limit: wanted ? null : 0 });
  const games = usePolled('tournament.games', { code, number, cursor: query.get('cursor') || null });
  const section = usePageTurn(games.asked.cursor);
  const tournament = whole.reply?.tournament;
  const player = tournament?.standings.find((line) => line.number === number);
  useTitle(`Games of ${player?.name ?? tournament?.name ?? 'a tournament'}`);
  if (whole.refusal) return <TournamentRefused code={code} refusal={whole.refusal} />;
  if (!tournament) return <Loading what="the games" />;

  const pathOf = (cursor: string | null) => withQuery(`${tournamentPath({ code })}/games`, { player: wanted, cursor });
  return (
    <section ref={section} class="card card-page stack" tabIndex={-1} aria-busy={games.busy}>
      <Link to={tournamentPath({ code })} class="button back-link" icon="back">
        <bdi>{tournament.name}</bdi>
      </Link>
      <h1>{player ? <bdi>{player.name}</bdi> : wanted ? 'A player’s games' : 'All games'}</h1>
      {player && <About tournament={tournament} player={player} code={code} onRenamed={whole.reread} />}
      <Rows answer={games} whenEmpty="No games so far." pathOf={pathOf} label="Games">
        {games.reply?.pairings.map((pairing) => (
          <li key={pairing.game_id ?? `${pairing.round} ${pairing.x} ${pairing.o}`}>
            <Line tournament={tournament} pairing={pairing} />
          </li>
        ))}
      </Rows>
    </section>
  );
}
