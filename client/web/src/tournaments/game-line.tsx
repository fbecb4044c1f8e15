// What the game page shows of a tournament.

import { useEffect, useState } from 'preact/hooks';
import { sameCode } from '../games/codes';
import type { GameTournament } from '../generated/protocol';
import { listen } from '../net/connection';
import { follow, stopAll } from '../net/follow';
import { BoldName } from '../profile/player';

export default function TournamentLine({ code, round, gameIsOn }: GameTournament & { gameIsOn: boolean }) {
  const [name, setName] = useState('Tournament');
  const [over, setOver] = useState(false);
  useEffect(() => {
    if (!code) return;
    return stopAll(
      follow('tournament.get', { code, limit: 0 }, ({ tournament }) => {
        setName(tournament.name);
        setOver(tournament.state === 'over');
      }),
      listen((event) => {
        if (event.type === 'tournament.state' && sameCode(event.code, code)) setOver(event.state === 'over');
      }),
    );
  }, [code]);
  if (over && gameIsOn) return <b>Tournament over: this game won’t count</b>;
  return (
    <>
      {round > 0 && `Round ${round} · `}
      <BoldName name={name} />
    </>
  );
}
