import { useEffect } from 'preact/hooks';

/** Keeps the screen on where the browser allows it: a sleeping phone misses its game, and a projector goes dark. */
export function useStayingAwake(wanted: boolean): void {
  useEffect(() => {
    if (!wanted) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // Hiding the page ends the lock.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
    };
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
