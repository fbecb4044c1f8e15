import type { Side } from '../generated/protocol';

/** An X or an O that draws itself. Whatever holds it says which in words. */
export function Mark({ side }: { side: Side }) {
  return (
    <svg class={`mark ink-${side}`} viewBox="0 0 100 100" aria-hidden="true">
      {side === 'x' ? (
        <>
          <path d="M26 26L74 74" pathLength={1} />
          <path d="M74 26L26 74" pathLength={1} />
        </>
      ) : (
        <path d="M50 23a27 27 0 0 0 0 54a27 27 0 0 0 0-54" pathLength={1} />
      )}
    </svg>
  );
}
