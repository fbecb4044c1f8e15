import { useLayoutEffect, useState } from 'preact/hooks';
import { address, readdress } from '../address';

/** Safari refuses a page that changes its address more than about three times a second. */
const SETTLES_IN_MS = 350;

/** The ply on show, from 0 to `last`. It is kept in the address, for a reload, a link and Back. */
export function usePly(last: number, first: number) {
  const within = (wanted: number) => Math.max(0, Math.min(last, wanted));
  const [ply, setPly] = useState(() => {
    const asked = Number.parseInt(address.peek().query.get('move') ?? '', 10);
    return within(Number.isNaN(asked) ? first : asked);
  });
  const keep = () => readdress(`${address.peek().path}?move=${ply}`);

  useLayoutEffect(() => {
    const timer = setTimeout(keep, SETTLES_IN_MS);
    return () => clearTimeout(timer);
  }, [ply]);

  return {
    ply,
    show: (wanted: number) => setPly(within(wanted)),
    step: (steps: number) => setPly((before) => within(before + steps)),
    /** Writes the address without delay. */
    keep,
  };
}
