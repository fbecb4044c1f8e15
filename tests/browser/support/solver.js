// A plain solver of the missile puzzle, written from the rules, for the daily one, which gives no hints.

const SIZE = 6;
const LONGEST_WIN = 40;
const AROUND = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((across) => [down, across]));
/** The steps of the sphere, the cube and the cylinder. */
const STEPS = [[1, 2], [1], [2]].map((lengths) =>
  AROUND.filter(([down, across]) => lengths.includes(Math.abs(down) + Math.abs(across))),
);

const rowOf = (square) => Math.floor(square / SIZE);
const cellOf = (square) => [rowOf(square), square % SIZE];
const squareOf = (cell) => (cell ? cell[0] * SIZE + cell[1] : -1);

const towards = (from, to) => from + SIZE * Math.sign(rowOf(to) - rowOf(from)) + Math.sign((to % SIZE) - (from % SIZE));

/** The states that a move may lead to: none if it wins, and null if it loses. What is not on the board is at -1. */
function outcomes({ pieces: before, launcher, missile }, piece, to) {
  const pieces = before.with(piece, to);
  let flying = Math.max(launcher, missile);
  if (flying < 0 && rowOf(pieces[0]) > 0) {
    const empty = [...Array(SIZE).keys()].filter((square) => !pieces.includes(square));
    return empty.map((square) => ({ pieces, launcher: square, missile: -1 }));
  }
  if (to !== missile && rowOf(pieces[0]) === 0) return [];
  for (let step = 0; step < 2 && !pieces.includes(flying); step += 1) flying = towards(flying, pieces[0]);
  const hit = pieces.indexOf(flying);
  if (hit === 0) return null;
  return [{ pieces: hit === 2 ? pieces.with(2, -1) : pieces, launcher: -1, missile: hit < 0 ? flying : -1 }];
}

/** A function from any position of this layout to the first move of a shortest sure win. */
export function solverFor(start) {
  const floor = start.join('');
  const verdicts = new Map();

  function winningMove(state, moves) {
    for (const [piece, from] of state.pieces.entries()) {
      for (const [down, across] of from < 0 ? [] : STEPS[piece]) {
        const cell = [rowOf(from) + down, (from % SIZE) + across];
        const to = squareOf(cell);
        if (cell.some((index) => index < 0 || index >= SIZE)) continue;
        if (floor[to] === '#' || to === state.launcher || state.pieces.includes(to)) continue;
        if (outcomes(state, piece, to)?.every((next) => wins(next, moves - 1))) return [...cellOf(from), ...cell];
      }
    }
    return null;
  }

  function wins(state, moves) {
    if (rowOf(state.pieces[0]) > moves) return false;
    const key = [...state.pieces, state.launcher, state.missile].reduce((sum, at) => sum * 37 + at + 1, moves);
    if (!verdicts.has(key)) verdicts.set(key, Boolean(winningMove(state, moves)));
    return verdicts.get(key);
  }

  return ({ board, launcher, missile }) => {
    const pieces = [...'SCP'].map((symbol) => board.join('').indexOf(symbol));
    const state = { pieces, launcher: squareOf(launcher), missile: squareOf(missile) };
    for (let moves = 1; moves <= LONGEST_WIN; moves += 1) if (wins(state, moves)) return winningMove(state, moves);
    throw new Error(`There is no sure win on ${board}.`);
  };
}
