import type { ComponentChildren } from 'preact';
import { withQuery } from '../browser/address';
import { tournamentPath } from '../games/codes';
import type { Entrant, Pairing, Tournament } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { rich } from '../language/rich';
import { shownName } from '../language/stand-ins';
import { usePolled, useReply } from '../net/reply';
import { profilePath } from '../profile/player';
import { Icon } from '../ui/icon';
import { Link, MoreLink } from '../ui/link';
import { Loading, type PageProps, useTitle } from '../ui/page';
import { Rows, usePageTurn } from '../ui/pager';
import { isAdmin, Rename } from './controls';
import { isLadder } from './formats';
import { roundNameIn } from './knockout/matches';
import { tallyOf } from './standings';
import { TournamentRefused } from './watch';

function outcomeOf({ result, x, o }: Pairing): ComponentChildren {
  const name = shownName((result.endsWith('x') ? x : o) ?? '');
  if (result === 'x' || result === 'o') return rich('{name} won', { name });
  if (result === 'walkover_x' || result === 'walkover_o') return rich('{name} won without play', { name });
  return { playing: t('Playing now'), draw: tIn('result', 'Draw'), void: t('Not counted'), bye: t('Sat out') }[result];
}

function Line({ tournament, pairing }: { tournament: Tournament; pairing: Pairing }) {
  const { game_id, round, x, o } = pairing;

  const text = (
    <span class="row-text">
      <b>{o ? rich('{x} vs {o}', { x: shownName(x), o: shownName(o) }) : <bdi>{shownName(x)}</bdi>}</b>
      <small>
        {round > 0 && `${roundNameIn(tournament, round)} · `}
        {outcomeOf(pairing)}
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

function placeOf(tournament: Tournament, { rank, score, strength }: Entrant): string {
  if (!isLadder(tournament))
    return t(
      '{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with {count, plural, one {# point} other {# points}}',
      { rank, count: score },
    );
  if (strength === undefined)
    return t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with no strength yet', { rank });
  return t('{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}, with strength {strength}', {
    rank,
    strength: String(strength),
  });
}

interface AboutProps {
  tournament: Tournament;
  player: Entrant;
  code: string;
  onRenamed(): void;
}

function About({ tournament, player, code, onRenamed }: AboutProps) {
  const { name, kind, deleted } = player;
  return (
    <>
      <p class="centred">
        <b>{placeOf(tournament, player)}</b>
        <small>{tallyOf(player)}</small>
      </p>
      {kind !== 'guest' && !deleted && <MoreLink to={profilePath(name)}>{t('See their profile')}</MoreLink>}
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
  const name = player ? shownName(player.name) : tournament?.name;
  useTitle(name ? t('Games of {name}', { name }) : t('Games of a tournament'));
  if (whole.refusal) return <TournamentRefused code={code} refusal={whole.refusal} />;
  if (!tournament) return <Loading text={t('Loading the games…')} />;

  const pathOf = (cursor: string | null) => withQuery(`${tournamentPath({ code })}/games`, { player: wanted, cursor });
  return (
    <section ref={section} class="card card-page stack" tabIndex={-1} aria-busy={games.busy}>
      <Link to={tournamentPath({ code })} class="button back-link" icon="back">
        <bdi>{tournament.name}</bdi>
      </Link>
      <h1>
        {player ? <bdi>{name}</bdi> : wanted ? t('A player’s games') : tIn('those played in a tournament', 'All games')}
      </h1>
      {player && <About tournament={tournament} player={player} code={code} onRenamed={whole.reread} />}
      <Rows answer={games} whenEmpty={t('No games so far.')} pathOf={pathOf} label={t('Games')}>
        {games.reply?.pairings.map((pairing) => (
          <li key={pairing.game_id ?? `${pairing.round} ${pairing.x} ${pairing.o}`}>
            <Line tournament={tournament} pairing={pairing} />
          </li>
        ))}
      </Rows>
    </section>
  );
}
