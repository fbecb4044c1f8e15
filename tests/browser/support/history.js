// Finished games, played by clients, for the pages that look back on them.

import { play, seat } from '../../support/client.js';
import { cells, X_WINS } from './visitor.js';

export const RATED = { rated: true };

const X_WINS_IN = { classic: X_WINS, 'grid-5x5-4': `${X_WINS} 1,2 0,3` };
const DRAWN = '0,0 1,1 0,1 0,2 2,0 1,0 1,2 2,1 2,2';

/** Resolves to the id of the game. */
async function finish(x, o, terms, moves) {
  const id = await seat(x, o, terms);
  await play([x, o], id, cells(moves));
  return id;
}

/** The winner plays X, and takes the top row. */
export const beat = (winner, loser, terms = {}) => finish(winner, loser, terms, X_WINS_IN[terms.variant ?? 'classic']);

export const draw = (x, o, terms = {}) => finish(x, o, terms, DRAWN);
