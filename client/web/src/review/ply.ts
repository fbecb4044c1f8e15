import { useLayoutEffect, useState } from 'preact/hooks';
import { address, readdress } from '../browser/address';
import { useTimeout } from '../ui/timers';

/** Safari refuses a page that changes its address more than about three times a second. */
const SETTLES_IN_MS = 350;
const PLAYED_MOVE_MS = 800;

/**
 * The current ply, from 0 to `last`: `suggested` until the player chooses one. Their choice is kept in the address, for
 * a reload, a link and Back.
 */
export function usePly(last: number, suggested: number, playedMoveMs = PLAYED_MOVE_MS) {
  const within = (wanted: number) => Math.max(0, Math.min(last, wanted));
  const [chosen, setChosen] = useState(() => {
    const asked = Number.parseInt(address.peek().query.get('move') ?? '', 10);
    return Number.isNaN(asked) ? null : within(asked);
  });
  const [playing, setPlaying] = useState(false);
  const ply = chosen ?? suggested;
  const keep = () => readdress(`${address.peek().path}?move=${ply}`);

  useTimeout(chosen === null ? null : SETTLES_IN_MS, keep, [chosen]);
  useTimeout(playing && ply < last ? playedMoveMs : null, () => setChosen(ply + 1), [playing, ply]);
  useLayoutEffect(() => {
    if (ply === last) setPlaying(false);
  }, [playing, ply]);

  return {
    ply,
    playing,
    show(wanted: number): void {
      setPlaying(false);
      setChosen(within(wanted));
    },
    step(steps: number): void {
      setPlaying(false);
      setChosen((before) => within((before ?? suggested) + steps));
    },
    /** Plays or pauses. It starts over unless the player has stopped somewhere on the way. */
    togglePlaying(): void {
      if (chosen === null || chosen === last) setChosen(0);
      setPlaying(!playing);
    },
    /** Writes the address without delay. */
    keep,
  };
}
