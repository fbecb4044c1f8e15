// A knockout's matches as a tree. A screen reader gets a list of matches for each round.

import type { ComponentChildren } from 'preact';
import type { BracketMatch, BracketPlayer, Tournament } from '../../generated/protocol';
import { t, tIn } from '../../language/messages';
import { rich } from '../../language/rich';
import { shownName } from '../../language/stand-ins';
import { Link } from '../../ui/link';
import { isBye, roundName, wentToO } from './matches';

/** What can be read from the back of a room. */
const PROJECTED_COLUMNS = 4;
const PROJECTED_ROWS = 8;

/** What only a screen reader says. */
const spoken = (inside: ComponentChildren) => <span class="sr-only">{inside}</span>;

interface SeatProps {
  match: BracketMatch;
  player: BracketPlayer | null;
  own?: number;
}

function Seat({ match, player, own }: SeatProps) {
  if (!player) {
    return (
      <span class="bracket-seat" data-fate="open">
        {isBye(match) ? tIn('no opponent in this round', 'Bye') : <span class="sr-only">{t('Not known yet')}</span>}
      </span>
    );
  }
  const fate = match.winner === null ? null : match.winner === player.number ? 'through' : 'out';
  return (
    <span class="bracket-seat" data-fate={fate} data-own={player.number === own}>
      <small>{rich('<spoken>Seed </spoken>{seed}', { spoken, seed: player.seed })}</small>{' '}
      <bdi title={shownName(player.name)}>{shownName(player.name)}</bdi>{' '}
      {fate === 'through' && wentToO(match) && <small>{tIn('how a player won a match', 'as O')} </small>}
      {(match.games > 0 || match.game_id) && (
        <b>{rich('<spoken>score </spoken>{score}', { spoken, score: player.score })}</b>
      )}
      <span class="sr-only">
        {fate && `, ${fate === 'out' ? tIn('a player in a knockout', 'out') : tIn('a player in a knockout', 'wins')}. `}
      </span>
    </span>
  );
}

function Match({ match, own }: { match: BracketMatch; own?: number }) {
  const seats = rich('{player}<spoken> against </spoken>{opponent}', {
    player: <Seat match={match} player={match.upper} own={own} />,
    spoken,
    opponent: <Seat match={match} player={match.lower} own={own} />,
  });
  return (
    <li data-empty={!match.upper && !match.lower}>
      {match.game_id ? (
        <Link to={`game/${match.game_id}`} class="bracket-match">
          {seats}
          <span class="sr-only">. {t('Watch the game.')}</span>
        </Link>
      ) : (
        <div class="bracket-match">{seats}</div>
      )}
    </li>
  );
}

function roundsOf({ bracket = [] }: Tournament): BracketMatch[][] {
  const numbers = [...new Set(bracket.map(({ round }) => round))];
  return numbers.map((number) => bracket.filter(({ round }) => round === number));
}

function Tree({ tournament, rounds, own }: { tournament: Tournament; rounds: BracketMatch[][]; own?: number }) {
  return (
    <div class="bracket">
      {rounds.map((matches) => {
        const name = roundName(matches[0]?.round ?? 0, tournament.rounds);
        return (
          <div key={matches[0]?.round} class="bracket-round">
            <b aria-hidden="true">{name}</b>
            <ol aria-label={name}>
              {matches.map((match, place) => (
                <Match key={place} match={match} own={own} />
              ))}
            </ol>
          </div>
        );
      })}
    </div>
  );
}

/** `own` is the number of the user's entry. */
export function Bracket({ tournament, own }: { tournament: Tournament; own?: number }) {
  return (
    <section class="card stack whole-bracket" aria-labelledby="bracket">
      <h2 id="bracket">{tIn('the tree of a knockout’s matches', 'Bracket')}</h2>
      <Tree tournament={tournament} rounds={roundsOf(tournament)} own={own} />
    </section>
  );
}

/** Until the semi-finals, the bracket has the whole screen. */
export const fillsProjector = ({ bracket, state, round, rounds }: Tournament): boolean =>
  Boolean(bracket) && state !== 'over' && Math.max(round, 1) < (rounds ?? 0) - 1;

/** The present round and as many others as fit. A large one is split into halves or quarters, side by side. */
export function ProjectedBracket({ tournament }: { tournament: Tournament }) {
  const all = roundsOf(tournament);
  const columns = fillsProjector(tournament) ? PROJECTED_COLUMNS : 2;
  const present = fillsProjector(tournament) ? tournament.round - 1 : all.length;
  const rest = all.slice(Math.max(0, Math.min(present, all.length - columns)));
  const matches = rest[0]?.length ?? 0;
  const parts = Math.ceil(matches / PROJECTED_ROWS);
  const partOf = (round: BracketMatch[], part: number) =>
    round.slice((part * round.length) / parts, ((part + 1) * round.length) / parts);
  return (
    <div class="projected-bracket" style={{ '--rows': matches / parts }}>
      {Array.from({ length: parts }, (_, part) => (
        <Tree
          key={part}
          tournament={tournament}
          rounds={rest.slice(0, columns / parts).map((round) => partOf(round, part))}
        />
      ))}
    </div>
  );
}
