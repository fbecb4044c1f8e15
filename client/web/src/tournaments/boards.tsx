// A tournament's running games, move by move.

import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Mark } from '../board/mark';
import { Thumbnail } from '../board/thumbnail';
import { letter, SIDES } from '../games/sides';
import type { Game, Pairing } from '../generated/protocol';
import { listen, tell } from '../net/connection';
import { follow } from '../net/follow';
import { afterEvent, isAbout } from '../play/events';
import { Link } from '../ui/link';

const SHOW_RESULT_MS = 2500;

/** Undefined until it is known, and null if it cannot be watched. */
function useLiveGame(game_id: string): Game | null | undefined {
  const [game, setGame] = useState<Game | null>();
  useLayoutEffect(() => {
    const stops = [
      follow(
        'game.watch',
        { game_id },
        (own) => setGame(own.game),
        () => setGame(null),
      ),
      listen((event) => isAbout(event, game_id) && setGame((before) => before && afterEvent(before, event))),
    ];
    return () => {
      for (const stop of stops) stop();
      tell('game.unwatch', { game_id });
    };
  }, [game_id]);
  return game;
}

function LiveBoard({ pairing, onSpent }: { pairing: Pairing; onSpent(): void }) {
  const game = useLiveGame(pairing.game_id ?? '');
  const result = game?.result;
  const over = game === null || Boolean(result);
  useEffect(() => {
    const timer = over ? setTimeout(onSpent, SHOW_RESULT_MS) : 0;
    return () => clearTimeout(timer);
  }, [over]);

  return (
    <li>
      <Link to={`game/${pairing.game_id}`} class="live-board">
        <span class="live-picture">
          {game && <Thumbnail game={game} />}
          {result && (
            <b class="tag live-result">
              {result.winner ? `${letter(result.winner)} won` : result.reason === 'aborted' ? 'Not played' : 'Draw'}
            </b>
          )}
        </span>
        {SIDES.map((side) => (
          <span key={side} class="live-player">
            <span class="tile">
              <Mark side={side} />
            </span>
            <span class="unseen">{letter(side)}: </span>
            <bdi>{pairing[side]}</bdi>
          </span>
        ))}
      </Link>
    </li>
  );
}

/** A game keeps its place until its result has been seen and another needs the place, so that an eye can follow it. */
export function LiveBoards({ boards, most }: { boards: Pairing[]; most: number }) {
  const [spent, setSpent] = useState<Pairing[]>([]);
  const shown = useRef<Pairing[]>([]);
  const waiting = boards.filter(({ game_id }) => !shown.current.some((each) => each.game_id === game_id));
  const kept = shown.current.map((pairing) => (spent.includes(pairing) && waiting.shift()) || pairing);
  shown.current = [...kept, ...waiting].slice(0, most);
  const spend = (pairing: Pairing) =>
    setSpent((before) => [...before.filter((each) => shown.current.includes(each)), pairing]);

  if (shown.current.length === 0) return <p class="quiet no-boards">Games show up here as they start.</p>;
  return (
    <ul class="live-boards" aria-label="Live games" data-count={shown.current.length}>
      {shown.current.map((pairing) => (
        <LiveBoard key={pairing.game_id} pairing={pairing} onSpent={() => spend(pairing)} />
      ))}
    </ul>
  );
}
