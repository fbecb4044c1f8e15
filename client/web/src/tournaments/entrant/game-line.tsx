// What the game page shows of a tournament.

import { useEffect, useState } from 'preact/hooks';
import { sameCode } from '../../games/codes';
import type { GameTournament, Replies } from '../../generated/protocol';
import { listen } from '../../net/connection';
import { follow, stopAll } from '../../net/follow';
import { BoldName } from '../../profile/player';
import { isAtDecider, matchOf, type OwnMatch, roundNameIn, wentToO } from '../knockout/matches';

/** What a game that has ended means for its player's match. */
function outcome({ match, own, opponent }: OwnMatch): string {
  const score = `${own.score}–${opponent?.score}`;
  if (match.winner === null) return `Your match stands ${score}`;
  const won = match.winner === own.number;
  if (wentToO(match)) return won ? `${score}: you win the match as O` : `${score}: O wins the match, and you are out`;
  return won ? `You win the match ${score}` : `You lose the match ${score}, and are out`;
}

interface LineProps extends GameTournament {
  gameId: string;
  gameIsOn: boolean;
  /** Whether the user plays in this game. */
  isOwn: boolean;
}

export default function TournamentLine({ code, round, gameId, gameIsOn, isOwn }: LineProps) {
  const [known, setKnown] = useState<Replies['tournament.get']>();
  const [over, setOver] = useState(false);
  const tournament = known?.tournament;
  const mine = known && isOwn ? matchOf(known.tournament, known.entry, round) : undefined;
  // The end of a game changes its match, which is then read again.
  const isStale = !gameIsOn && mine?.match.game_id === gameId;
  useEffect(() => {
    if (!code) return;
    return stopAll(
      follow('tournament.get', { code, limit: 0 }, (reply) => {
        setKnown(reply);
        setOver(reply.tournament.state === 'over');
      }),
      listen((event) => {
        if (event.type === 'tournament.state' && sameCode(event.code, code)) setOver(event.state === 'over');
      }),
    );
  }, [code, gameId, isOwn && gameIsOn]);
  if (over && gameIsOn) return <b>Tournament over: this game won’t count</b>;
  if (gameIsOn && mine?.match.game_id === gameId) {
    if (isAtDecider(mine.match)) return <b>Deciding game: a draw takes O through</b>;
    return <>{`Game ${mine.match.games + 1} · Your match stands ${mine.own.score}–${mine.opponent?.score}`}</>;
  }
  // A tournament that was ended early leaves matches undecided for good.
  if (mine && !gameIsOn && !isStale && !(over && mine.match.winner === null)) return <b>{outcome(mine)}</b>;
  return (
    <>
      {round > 0 && `${tournament ? roundNameIn(tournament, round) : `Round ${round}`} · `}
      <BoldName name={tournament?.name ?? 'Tournament'} />
    </>
  );
}
