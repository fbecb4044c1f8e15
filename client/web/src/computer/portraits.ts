// A picture of each of the computer's characters, on a square of 32.

import type { Level } from '../generated/protocol';

/** A filled shape, or a line if it has a width. */
type Layer = [colour: string, path: string, width?: number];

const INK = '#1d2142';
const WHITE = '#fffdf9';
const GOLD = '#f9d070';
const ORANGE = '#f08a3c';
const PINK = '#f2a5c8';
const BROWN = '#a9713f';
const SAND = '#ecc999';
const GREEN = '#56b870';
const BLUE = '#a9c6f1';

const oval = (x: number, y: number, across: number, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;
/** Two discs, each `apart` from the middle. */
const pair = (apart: number, y: number, radius: number) => oval(16 - apart, y, radius) + oval(16 + apart, y, radius);

const robot = (colour: string, face: string): Layer[] => [
  [colour, 'M16 10V5M4 17v4M28 17v4', 2],
  [colour, `${oval(16, 5, 2)}M10 10h12q4 0 4 4v10q0 4-4 4H10q-4 0-4-4V14q0-4 4-4`],
  [INK, pair(4.5, 17.5, 1.8)],
  [INK, face, 1.5],
];

export const PORTRAITS: Record<Level, Layer[]> = {
  easy: robot('#a7e2af', 'M12 22q4 4 8 0'),
  medium: robot(BLUE, 'M13 23.5h6'),
  hard: robot(PINK, 'M9 13.5l5 2M23 13.5l-5 2M13 24q4 1 7-2'),
  'ladder-1': [
    ['#a7e2af', 'M2 28q3-4 10-4h8v-8a5 5 0 0 1 10 0v6q0 6-6 6z'],
    ['#a7e2af', 'M23 12l-1-5M27 12l1-5', 1.8],
    [PINK, oval(12, 17, 8.5)],
    ['#9c4a7c', 'M12 17a1.5 1.5 0 0 1 0 3a3.5 3.5 0 0 1 0-7a5 5 0 0 1 5 6', 1.4],
    [INK, 'M22 16q1 1.3 2 0M26 16q1 1.3 2 0M24 20h2', 1],
  ],
  'ladder-2': [
    [GOLD, `${oval(16, 18, 11)}`],
    [GOLD, 'M16 8q0-4 3-4M15 8q-1-3-3-3', 1.8],
    [WHITE, pair(4.5, 15, 3.3)],
    [INK, oval(12.5, 13.8, 1.4) + oval(21, 16.2, 1.4)],
    [ORANGE, oval(16, 22.5, 7, 3.2)],
    ['#a34d12', 'M11 22.5q5 2 10 0', 1],
  ],
  'ladder-3': [
    [WHITE, oval(11.5, 9, 3, 7.5) + oval(20.5, 9, 3, 7.5) + oval(16, 21.5, 9, 8)],
    [PINK, `${oval(11.5, 8.5, 1.3, 5)}${oval(20.5, 8.5, 1.3, 5)}M14 22h4l-2 2.5z`],
    [INK, pair(4, 19.5, 1.4)],
    [INK, 'M13 25.5q2 1.5 3-1q1 2.5 3 1', 1],
  ],
  'ladder-4': [
    [BROWN, pair(8.5, 8.5, 3.2) + oval(16, 17.5, 11.5, 11)],
    [WHITE, 'M13 22h6v7h-6z'],
    [SAND, pair(3, 20.5, 4)],
    [INK, pair(5, 13.5, 1.5) + oval(16, 17.5, 2.6, 1.8)],
    [BROWN, 'M16 23v6', 0.7],
  ],
  'ladder-5': [
    ['#8b8fbb', 'M3 32q2-8 2-15L3 8l5 2-1-6 5 3q11-1 11 11 0 7 2 14z'],
    [GOLD, 'M20 13q8 0 11 6l-11 2q-2-4 0-8'],
    [WHITE, oval(14.5, 14, 3)],
    [INK, oval(15.5, 14.3, 1.5)],
    [INK, 'M11 10.5l7 1.5M21 17.5l7 1', 1.1],
  ],
  'ladder-6': [
    [ORANGE, 'M4 3l8 6h8l8-6 1 15-13 11L3 18z'],
    [WHITE, 'M3 18q9-1 13 8 4-9 13-8L16 29zM6 7l4 3-4 3zM26 7l-4 3 4 3z'],
    [INK, oval(16, 27, 2.2, 1.8)],
    [INK, 'M9.5 15.5l4 2M22.5 15.5l-4 2', 1.7],
  ],
  'ladder-7': [
    [BROWN, 'M5 3l6 4h10l6-4v16q0 11-11 11T5 19z'],
    [SAND, pair(5, 15, 5.6)],
    [WHITE, pair(5, 15, 3.8)],
    [INK, pair(5, 15, 2)],
    [ORANGE, 'M13.8 19h4.4L16 24z'],
    [SAND, 'M10 24l1.5 1.5L13 24M19 24l1.5 1.5L22 24', 1],
  ],
  'ladder-8': [
    [GOLD, 'M8 12Q4 8 6 2q2 4 7 6zM24 12q4-4 2-10-2 4-7 6zM13.5 8L16 3l2.5 5z'],
    [GREEN, 'M16 7q9 0 10 6l5 1-5 5-2 4H8l-2-4-5-5 5-1q1-6 10-6'],
    [WHITE, 'M11 26l1.5 5 2-5zM21 26l-1.5 5-2-5z'],
    ['#a7e2af', oval(16, 23, 8.5, 5)],
    [GOLD, 'M9 12.5l5.5 2.5q-5 3-5.5-2.5M23 12.5L17.5 15q5 3 5.5-2.5'],
    [INK, pair(3, 22, 1.1) + pair(4.3, 14.8, 1)],
  ],
};
