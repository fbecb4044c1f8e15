// A bot on the bare protocol that plays its first legal move. At its second turn of each game as X, it commits the
// fault that its argument names.

import WebSocket from 'ws';

const FAULTS = {
  throw: () => {
    throw new Error('out of \x1b[2Jcheese');
  },
  taken: (move, lastMove) => move(lastMove),
  nothing: (move) => move(null),
  hang: () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0),
};

const socket = new WebSocket(process.env.NOUGHTS_URL);
const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
const sides = new Map();

socket.on('open', () => send('auth.resume', { token: process.env.NOUGHTS_TOKEN }));
socket.on('message', (text) => {
  const { type, you, game, game_id = game?.id, position = game?.position, move: lastMove } = JSON.parse(text);
  if (type === 'game.started') sides.set(game_id, you[0]);
  if (!position || position.turn !== sides.get(game_id)) return;
  const move = (chosen) => send('game.move', { game_id, ply: position.ply, move: chosen });
  const fault = position.ply === 2 && FAULTS[process.argv[2]];
  if (fault) fault(move, lastMove);
  else move(position.legal[0]);
});
