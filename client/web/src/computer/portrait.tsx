import type { Level } from '../generated/protocol';
import { PORTRAITS } from './portraits';

export function Portrait({ level }: { level: Level }) {
  return (
    <svg class="portrait" viewBox="-1 -1 34 34" aria-hidden="true">
      {/* A later release may add a level that this page has no picture of. */}
      {(PORTRAITS[level] ?? PORTRAITS.medium).map(([colour, path, width]) => (
        <path
          key={path}
          d={path}
          fill={width ? 'none' : colour}
          stroke={width ? colour : 'none'}
          stroke-width={width}
        />
      ))}
    </svg>
  );
}
