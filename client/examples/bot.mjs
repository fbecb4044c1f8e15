// A whole Noughts bot. It needs the ws package. Change choose() to make it yours.
import WebSocket from 'ws';

function choose(position) {
  return position.legal[Math.floor(Math.random() * position.legal.length)];
}

const url = (process.env.NOUGHTS_URL ?? 'http://127.0.0.1:8080').replace(/^(?:http|ws)(.*?)(\/ws)?\/?$/, 'ws$1/ws');
const socket = new WebSocket(url);
const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
const sides = new Map(); // For each running game, the sides that this bot moves.

function answer(game_id, position) {
  if (!sides.get(game_id).includes(position.turn)) return;
  send('game.move', { game_id, ply: position.ply, move: choose(position) });
}

socket.on('open', () => send('auth.resume', { id: 'sign-in', token: process.env.NOUGHTS_TOKEN }));
socket.on('close', () => process.exit(1));
socket.on('message', (text) => {
  const message = JSON.parse(text);
  const { type, challenge } = message;
  for (const { game, you } of type === 'game.started' ? [message] : (message.games ?? [])) {
    sides.set(game.id, you);
    answer(game.id, game.position);
  }
  if (type === 'game.moved') answer(message.game_id, message.position);
  // A game without a clock may never end.
  if (type === 'challenge.received' && challenge.time) send('challenge.accept', { code: challenge.code });
  if (type === 'game.over') {
    console.log('Played', sides.get(message.game_id)[0], JSON.stringify(message.result));
    sides.delete(message.game_id);
  }
  if (type === 'error') console.error(message.message);
  if (type === 'error' && message.id === 'sign-in') socket.close();
  if ((type === 'ok' || type === 'game.over') && sides.size === 0) send('queue.join', { variant: 'super' });
});
