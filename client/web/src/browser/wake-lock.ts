import { useEffect, useState } from 'preact/hooks';

/**
 * Keeps the screen on where the browser allows it: a sleeping phone misses its game, and a projector goes dark.
 * False if that is wanted and cannot be done, as on plain http or in a battery saver.
 */
export function useStayingAwake(wanted: boolean): boolean {
  const [refused, setRefused] = useState(false);
  useEffect(() => {
    if (!wanted) return undefined;
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // Hiding the page ends the lock.
    const take = async () => {
      if (document.hidden) return;
      lock = navigator.wakeLock?.request().catch(() => null);
      setRefused(!(await lock));
    };
    take();
    document.addEventListener('visibilitychange', take);
    return () => {
      document.removeEventListener('visibilitychange', take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
  return !(wanted && refused);
}
