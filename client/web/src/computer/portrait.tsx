import PORTRAITS from 'assets/art/portraits.json';
import type { Level } from '../generated/protocol';

/** A filled shape, or a line if it has a width. */
type Layer = { colour: string; path: string; width?: number };

export default function Portrait({ level }: { level: Level }) {
  // A later release may add a level that this page has no picture of.
  const layers: Layer[] = PORTRAITS[level] ?? PORTRAITS.medium;
  return (
    <svg class="portrait" viewBox="-1 -1 34 34" aria-hidden="true">
      {layers.map(({ colour, path, width }) => (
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
