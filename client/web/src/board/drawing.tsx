import type { Shape } from '../generated/protocol';

/** Each reads on a dark cell. */
export const COLOURS: Record<Shape['colour'], string> = {
  red: '#ff6b7d',
  orange: '#ffa45c',
  yellow: '#f9d070',
  green: '#8fe39a',
  blue: '#7bb4ff',
  purple: '#c09bff',
  pink: '#ffa8de',
  white: '#ffffff',
};

function figure({ kind, colour, filled, x1, y1, x2, y2 }: Shape) {
  const paint = { stroke: COLOURS[colour], fill: filled ? COLOURS[colour] : 'none' };
  if (kind === 'line') return <line {...paint} x1={x1} y1={y1} x2={x2} y2={y2} />;
  // A box with no width or no height would not be drawn at all.
  const [width, height] = [Math.abs(x2 - x1) || 0.1, Math.abs(y2 - y1) || 0.1];
  if (kind === 'rectangle')
    return <rect {...paint} x={Math.min(x1, x2)} y={Math.min(y1, y2)} width={width} height={height} />;
  return <ellipse {...paint} cx={(x1 + x2) / 2} cy={(y1 + y2) / 2} rx={width / 2} ry={height / 2} />;
}

/** What a player has drawn, on a square of 100. */
export function Drawing({ shapes, transform }: { shapes: Shape[]; transform?: string }) {
  return (
    <g class="drawing" transform={transform}>
      {shapes.map(figure)}
    </g>
  );
}
