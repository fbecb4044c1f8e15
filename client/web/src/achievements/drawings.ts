// A line drawing for each achievement, on a square of 24.

const ring = (x: number, y: number, r: number) => `M${x} ${y - r}a${r} ${r} 0 1 0 .01 0z`;
const cross = (x: number, y: number, r: number) =>
  `M${x - r} ${y - r}l${2 * r} ${2 * r}m0 ${-2 * r}l${-2 * r} ${2 * r}`;
const dot = (x: number, y: number) => `M${x} ${y}h.01`;
const sparkle = (x: number, y: number) => `M${x - 2} ${y}h4m-2-2v4`;

const MEDAL = `M9 9L6 2h4l2 4 2-4h4l-3 7${ring(12, 15.5, 6.8)}`;
const SHIELD = 'M12 2l8.5 3v6q0 7.5-8.5 11Q3.5 18.5 3.5 11V5z';
const CROWN = 'M4 21L2 6l6 4 4-7 4 7 6-4-2 15z';

type Ink = 'x' | 'o' | 'pink' | 'green';
type Drawing = [ink: Ink, path: string];

const DRAWINGS = new Map<string, Drawing>([
  ['rookie-winner-p1', ['x', MEDAL + cross(12, 15.5, 2.3)]],
  ['veteran-challenger-p1', ['x', SHIELD + cross(12, 11.5, 3)]],
  ['grandmaster-p1', ['x', CROWN + cross(12, 15, 2.5)]],
  ['rookie-winner-p2', ['o', MEDAL + ring(12, 15.5, 2.8)]],
  ['veteran-challenger-p2', ['o', SHIELD + ring(12, 11.5, 3.5)]],
  ['grandmaster-p2', ['o', CROWN + ring(12, 15, 3)]],
  ['stalemate', ['green', `${cross(6, 7, 3)}${ring(18, 7, 3.4)}M7 15.5h10M7 20h10`]],
  ['evenly-matched', ['green', `M2 14h20M12 14l-4 7h8z${cross(5.5, 8, 2.5)}${ring(18.5, 8, 2.9)}`]],
  ['perfectly-balanced', ['green', 'M12 3v18M8 21h8M5 6h14M5 6l-3.5 8q3.5 4 7 0zM19 6l-3.5 8q3.5 4 7 0z']],
  [
    'casual-player',
    ['pink', 'M3 10h14v6q0 5-5 5H8q-5 0-5-5zM17 12h2a2.5 2.5 0 0 1 0 5h-2M8 2.5q-2 2 0 4M13 2.5q-2 2 0 4'],
  ],
  [
    'hardcore-gamer',
    [
      'pink',
      `M7 6h10q4 0 5 10c.3 4-3.5 4-6 0H8c-2.5 4-6.3 4-6 0Q3 6 7 6${sparkle(8, 11)}${dot(15, 12)}${dot(17.5, 10)}`,
    ],
  ],
  ['new-game-plus', ['green', 'M21 12a9 9 0 1 1-3-6.7M19 2v4.5h-4.5M8.5 12h7M12 8.5v7']],
  [
    'helpful-guide',
    ['o', 'M12 6Q7 3 2 5v14q5-2 10 1 5-3 10-1V5q-5-2-10 1v14M5.5 9l3 .5M5.5 13l3 .5M18.5 9l-3 .5M18.5 13l-3 .5'],
  ],
  ['ego-booster', ['pink', 'M3 3h18v14h-9l-5 4.5V17H3zM12 14c-8-5-2-9.5 0-6 2-3.5 8 1 0 6']],
  [
    'night-owl',
    [
      'o',
      `M4 2.5L8 5h8l4-2.5V14a8 8 0 0 1-16 0zM10.5 15.5l1.5 2 1.5-2${ring(8.8, 10.5, 2.8)}${ring(15.2, 10.5, 2.8)}${dot(8.8, 10.5)}${dot(15.2, 10.5)}`,
    ],
  ],
  ['stinker', ['green', 'M13 2h7v13l-7 6.5c-4 2-7-2-4-5l4-4zM13 6h7M4 4q-2 2 0 4t0 4M8.5 2.5q-2 2 0 4t0 4']],
  [
    'cheaty-mccheaterson',
    ['pink', `M4.5 8h15v13h-15zM12 8V5M2 13v3M22 13v3M9 17.5h6M14 12.5h2.5${ring(12, 3.5, 1.3)}${ring(9, 12.5, 0.7)}`],
  ],
  ['starcrossed', ['pink', `M12 21C-3 12 8 4 12 11c4-7 15 1 0 10${sparkle(4, 4)}${sparkle(20, 4)}${dot(12, 4)}`]],
  [
    'dynamic-game',
    ['x', 'M10 6l1 2h2l1-2 1 4q3 0 3-4 5 3 4.5 9-2.5-2.5-4.5 1-4-2.5-6 3-2-5.5-6-3-2-3.5-4.5-1Q1 9 6 6q0 4 3 4z'],
  ],
  ['elementary-triumph', ['o', `${ring(10, 10, 7.5)}M15.5 15.5l6 6M6 10a4 4 0 0 1 4-4`]],
  [
    'historical-upset',
    ['pink', `${ring(9, 6.5, 3.2)}M5.5 11h7M7.5 11q0 5-4 7v3h11v-3q-4-2-4-7M19.5 15V4m-3 3l3-3 3 3`],
  ],
  ['match-of-the-century', ['x', 'M12 1.5V8M9.5 4h5M8 17L5 9.5q7-3.5 14 0L16 17M6 17h12v4.5H6z']],
  ['dont-try-it', ['o', 'M2 21l6-9 3 3.5L15 9l7 12zM15 9V2l5.5 2.2L15 6.5']],
  ['eleventh-hour', ['x', `${ring(12, 12, 9.5)}M12 5.5V12L9 8${dot(18, 12)}${dot(12, 18)}${dot(6, 12)}`]],
  ['minimum-effort', ['green', 'M3 21L15 9M6.5 17.5Q3 5 21 3q-1 17-14.5 14.5M10.5 13.5h7']],
  ['speedran', ['x', 'M16 2L7 14h6l-1 8 9-12h-6zM3 6h5M1.5 11h3M3 18h5']],
  [
    'cornered',
    ['o', `M9 3v18M15 3v18M3 9h18M3 15h18${[4.5, 19.5].flatMap((x) => [ring(x, 4.5, 1), ring(x, 19.5, 1)]).join('')}`],
  ],
  ['deja-vu', ['pink', `M9 9h13v13H9zM5.5 15H2V2h13v3.5${cross(15.5, 15.5, 2.5)}`]],
  [
    'groundhog-day',
    [
      'green',
      `M2 21h20M6 21V11a6 6 0 0 1 12 0v10M6.5 8C2 6 6 1.5 9 5.5M17.5 8C22 6 18 1.5 15 5.5M9 14.5q3 1.5 6 0M10.8 15.5V18h2.4v-2.5${dot(9.5, 10.5)}${dot(14.5, 10.5)}`,
    ],
  ],
]);

/** An achievement that is newer than this page gets a plain medal. */
export const drawingOf = (id: string): Drawing => DRAWINGS.get(id) ?? ['x', MEDAL];
