// A whole Noughts bot: node bot.mjs [TOURNAMENT]. It needs the ws package. Change choose() to make it yours.
import WebSocket from 'ws';

const choose = (position) => position.legal[Math.floor(Math.random() * position.legal.length)];

const url = (process.env.NOUGHTS_URL ?? 'http://127.0.0.1:8080').replace(/^(?:http|ws)(.*?)(\/ws)?\/?$/, 'ws$1/ws');
const tournament = process.argv.slice(2).join(' ');

function play(socket = new WebSocket(url)) {
  const send = (type, fields) => socket.send(JSON.stringify({ type, ...fields }));
  const sides = new Map(); // For each running game, the sides that this bot moves.
  function answer(game_id, position) {
    if (!sides.get(game_id).includes(position.turn)) return;
    send('game.move', { game_id, ply: position.ply, move: choose(position) });
  }
  socket.on('open', () => send('auth.resume', { id: 'sign-in', token: process.env.NOUGHTS_TOKEN }));
  socket.on('open', () => tournament && send('tournament.join', { id: 'join', code: tournament }));
  socket.on('upgrade', (response) => response.socket.setKeepAlive(true, 1000)); // Finds a link that has died.
  socket.on('error', (error) => console.error(`No connection to ${url}: ${error.message}. Trying again.`));
  socket.on('close', () => setTimeout(play, 500 + 1000 * Math.random())); // Not all bots at once.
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
    if (type === 'game.over') console.log('Played', sides.get(message.game_id)[0], JSON.stringify(message.result));
    if (type === 'game.over') sides.delete(message.game_id);
    if (tournament && type === 'tournament.state' && message.state === 'over') process.exit(0);
    if (type === 'error') console.error(message.message);
    if (type === 'error' && message.id) process.exit(1);
    if (['ok', 'game.over'].includes(type) && !sides.size && !tournament) send('queue.join', { variant: 'super' });
  });
}
play();
