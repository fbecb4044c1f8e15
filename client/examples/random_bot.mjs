// A Noughts bot that plays at random. Run it with --help for its options.

import { main } from 'noughts';

/** @type {import('noughts').Chooser} */
function choose(position) {
  return position.legal[Math.floor(Math.random() * position.legal.length)];
}

await main(choose);
