// What the game page shows of a tournament.

import { useEffect, useState } from 'preact/hooks';
import { sameCode } from '../games/codes';
import type { GameTournament } from '../generated/protocol';
import { listen } from '../net/connection';
import { follow, stopAll } from '../net/follow';
import { BoldName } from '../profile/player';
import { isAtDecider, matchOf, type OwnMatch } from './knockout/matches';

export default function TournamentLine({
  code,
  round,
  gameId,
  gameIsOn,
}: GameTournament & { gameId: string; gameIsOn: boolean }) {
  const [name, setName] = useState('Tournament');
  const [over, setOver] = useState(false);
  const [mine, setMine] = useState<OwnMatch>();
  useEffect(() => {
    if (!code) return;
    return stopAll(
      follow('tournament.get', { code, limit: 0 }, ({ tournament, entry }) => {
        setMine(matchOf(tournament, entry));
        setName(tournament.name);
        setOver(tournament.state === 'over');
      }),
      listen((event) => {
        if (event.type === 'tournament.state' && sameCode(event.code, code)) setOver(event.state === 'over');
      }),
    );
  }, [code, gameId]);
  if (over && gameIsOn) return <b>Tournament over: this game won’t count</b>;
  if (gameIsOn && mine?.match.game_id && mine.match.game_id === gameId) {
    if (isAtDecider(mine.match)) return <b>Deciding game: a draw takes O through</b>;
    return <>{`Game ${mine.match.games + 1} · Your match stands ${mine.own.score}–${mine.opponent?.score}`}</>;
  }
  return (
    <>
      {round > 0 && `Round ${round} · `}
      <BoldName name={name} />
    </>
  );
}
