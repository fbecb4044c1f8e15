// What the game page shows of a tournament.

import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { sameCode } from '../games/codes';
import type { GameTournament } from '../generated/protocol';
import { listen } from '../net/connection';
import { follow } from '../net/follow';
import { Icon } from '../ui/icon';
import { carryBack } from './auto-open';

const SHOW_RESULT_S = 4;

/** When the player's last game was seen to end, by `Date.now()`. */
export let restingSince = 0;

export function TournamentLine({ code, round, gameIsOn }: GameTournament & { gameIsOn: boolean }) {
  const [name, setName] = useState('Tournament');
  const [over, setOver] = useState(false);
  useEffect(() => {
    if (!code) return;
    const stopFollowing = follow('tournament.get', { code, limit: 0 }, ({ tournament }) => {
      setName(tournament.name);
      setOver(tournament.state === 'over');
    });
    const stopListening = listen((event) => {
      if (event.type === 'tournament.state' && sameCode(event.code, code)) setOver(event.state === 'over');
    });
    return () => {
      stopFollowing();
      stopListening();
    };
  }, [code]);
  if (over && gameIsOn) return <b>Tournament over: this game won’t count</b>;
  return (
    <>
      {round > 0 && `Round ${round} · `}
      <b>
        <bdi>{name}</bdi>
      </b>
    </>
  );
}

interface ToStandingsProps {
  code: string;
  /** Whether to go there unasked, unless the player wants to stay. */
  soon: boolean;
  /** What one who stays can do. */
  children: ComponentChildren;
}

export function ToStandings({ code, soon, children }: ToStandingsProps) {
  const [left, setLeft] = useState(soon ? SHOW_RESULT_S : 0);
  useEffect(() => {
    if (left === SHOW_RESULT_S) restingSince = Date.now();
    const timer = left && setTimeout(() => (left > 1 ? setLeft(left - 1) : carryBack(code)), 1000);
    return () => clearTimeout(timer);
  }, [left]);
  return (
    <>
      <button type="button" class="button primary" onClick={() => carryBack(code)}>
        <Icon name="trophy" />
        Standings{left > 0 && <span aria-hidden="true">in {left}</span>}
      </button>
      {left > 0 ? (
        <button type="button" class="button" onClick={() => setLeft(0)}>
          Stay here
        </button>
      ) : (
        children
      )}
    </>
  );
}
