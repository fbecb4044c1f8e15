// The strokes of X and O in each style, on a square of 100. X always crosses, and O is always a loop.

import type { Side } from '../generated/protocol';

type Shapes = Record<Side, string[]>;

const STANDARD: Shapes = { x: ['M26 26L74 74', 'M74 26L26 74'], o: ['M50 23a27 27 0 0 0 0 54a27 27 0 0 0 0-54'] };

/** A short, square-ended stroke for each `#` of five rows. */
const pixels = (rows: string): string[] => [
  rows
    .split(' ')
    .flatMap((row, y) => [...row].map((pixel, x) => (pixel === '#' ? `M${18 + 13 * x} ${24 + 13 * y}h12` : '')))
    .join(''),
];

const SHAPES = new Map<string | null, Shapes>([
  [
    'crayon',
    {
      x: ['M22 25Q48 46 73 79M28 21Q50 52 79 73M25 29L70 72', 'M77 21Q50 44 21 74M80 28Q52 50 28 80M72 27L26 73'],
      o: ['M62 18C18 10 4 76 46 82S96 34 58 25C26 18 17 62 43 73S86 56 68 34C56 22 36 28 30 42'],
    },
  ],
  [
    'hearts',
    {
      x: ['M26 74L76 24M60 23h17v17M18 70h12v12', 'M74 74L24 24M40 23H23v17M82 70H70v12'],
      o: ['M50 35C40 12 14 24 20 46Q25 62 50 79Q75 62 80 46C86 24 60 12 50 35'],
    },
  ],
  ['pixel', { x: pixels('#...# .#.#. ..#.. .#.#. #...#'), o: pixels('.###. #...# #...# #...# .###.') }],
]);

export const strokesOf = (style: string | null, side: Side): string[] => (SHAPES.get(style) ?? STANDARD)[side];
