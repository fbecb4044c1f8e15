// A bot that prints what it is given, and misbehaves in some games. moody.py does the same.

import { readFileSync, writeSync } from 'node:fs';
import { main } from 'noughts';

function choose(position, game, clock) {
  const given = { left_ms: clock.left, budget_ms: clock.budget, ply: position.ply };
  writeSync(1, `Given ${JSON.stringify({ ...game, ...given })}\n`);
  if (game.variant === 'drop') return position.play([0, 0]);
  if (game.variant === 'gomoku') return [15, 15];
  if (game.variant === 'connect6') readFileSync(0);
  return Promise.resolve([...position.legal[0]]);
}

await main(choose, { queue: false, onResult: (game, result) => console.log('Ended', game.id, result.reason) });
