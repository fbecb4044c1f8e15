// A tournament's running games, move by move.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MarkTile } from '../board/mark';
import { Thumbnail } from '../board/thumbnail';
import { letter, SIDES } from '../games/sides';
import type { Game, Pairing, Tournament } from '../generated/protocol';
import { t, tIn } from '../language/messages';
import { listen, tell } from '../net/connection';
import { follow, stopAll } from '../net/follow';
import { afterEvent, isAbout } from '../play/events';
import { Link } from '../ui/link';
import { useTimeout } from '../ui/timers';

const SHOW_RESULT_MS = 2500;

/** Undefined until it is known, and null if it cannot be watched. */
function useLiveGame(game_id: string): Game | null | undefined {
  const [game, setGame] = useState<Game | null>();
  useLayoutEffect(() => {
    return stopAll(
      follow(
        'game.watch',
        { game_id },
        (own) => setGame(own.game),
        () => setGame(null),
      ),
      listen((event) => isAbout(event, game_id) && setGame((before) => before && afterEvent(before, event))),
      () => tell('game.unwatch', { game_id }),
    );
  }, [game_id]);
  return game;
}

function LiveBoard({ pairing, onSpent }: { pairing: Pairing; onSpent(): void }) {
  const game = useLiveGame(pairing.game_id ?? '');
  const result = game?.result;
  const over = game === null || Boolean(result);
  useTimeout(over ? SHOW_RESULT_MS : null, onSpent, [over]);

  return (
    <li>
      <Link to={`game/${pairing.game_id}`} class="live-board">
        <span class="live-picture">
          {game && <Thumbnail game={game} />}
          {result && (
            <b class="tag live-result">
              {result.winner
                ? t('{name} won', { name: letter(result.winner) })
                : result.reason === 'aborted'
                  ? t('Not played')
                  : tIn('result', 'Draw')}
            </b>
          )}
        </span>
        {SIDES.map((side) => (
          <span key={side} class="named live-player">
            <MarkTile side={side} labelled />
            <bdi>{pairing[side]}</bdi>
          </span>
        ))}
      </Link>
    </li>
  );
}

const playersOf = ({ x, o }: Pairing) => [x, o];

/** A game that the server has stopped listing goes once a name on it has changed or gone, or shows on a newer board. */
function isOutdated(pairing: Pairing, { boards, standings }: Tournament): boolean {
  const playing = boards.flatMap(playersOf);
  return playersOf(pairing).some((name) => playing.includes(name) || !standings.some((line) => line.name === name));
}

/** A game keeps its place until its result has been seen and another needs the place, so that an eye can follow it. */
export function LiveBoards({ tournament, most }: { tournament: Tournament; most: number }) {
  const { boards } = tournament;
  const [spent, setSpent] = useState<Pairing['game_id'][]>([]);
  const shown = useRef<Pairing[]>([]);
  const isShown = (id: Pairing['game_id']) => shown.current.some(({ game_id }) => game_id === id);
  const waiting = boards.filter(({ game_id }) => !isShown(game_id));
  const kept = shown.current.flatMap((pairing) => {
    const listed = boards.find(({ game_id }) => game_id === pairing.game_id);
    if (!listed && isOutdated(pairing, tournament)) return waiting.shift() ?? [];
    return listed ?? ((spent.includes(pairing.game_id) && waiting.shift()) || pairing);
  });
  shown.current = [...kept, ...waiting].slice(0, most);
  const spend = ({ game_id }: Pairing) => setSpent((before) => [...before.filter(isShown), game_id]);

  if (shown.current.length === 0) return <p class="quiet no-boards">{t('Games show up here as they start.')}</p>;
  return (
    <ul class="live-boards" aria-label={t('Live games')} data-count={shown.current.length}>
      {shown.current.map((pairing) => (
        <LiveBoard key={pairing.game_id} pairing={pairing} onSpent={() => spend(pairing)} />
      ))}
    </ul>
  );
}
