import { useLayoutEffect, useState } from 'preact/hooks';

/** Calls `then` after `ms`, unless that is null. The wait starts again whenever one of `inputs` changes. */
export function useTimeout(ms: number | null, then: () => unknown, inputs: unknown[]): void {
  useLayoutEffect(() => {
    const timer = ms === null ? 0 : setTimeout(then, ms);
    return () => clearTimeout(timer);
  }, inputs);
}

/** Renders the component again every `ms` while `running`. */
export function useTicks(ms: number, running = true): void {
  const [ticks, setTicks] = useState(0);
  useTimeout(running ? ms : null, () => setTicks(ticks + 1), [ms, running, ticks]);
}
