// A Noughts bot that speaks the bare protocol: node bot.mjs [TOURNAMENT]. It needs the ws package.
//
// Change choose() to make it yours. A bot that looks ahead is easier with the library: see search_bot.mjs.

import WebSocket from 'ws';

const server = process.env.NOUGHTS_URL ?? 'http://127.0.0.1:8080';
const url = server.replace(/^(?:http|ws)(.*?)(\/ws)?\/?$/, 'ws$1/ws');
const tournament = process.argv.slice(2).join(' ');

function choose(position) {
  return position.legal[Math.floor(Math.random() * position.legal.length)];
}

/** Plays for as long as one connection lasts, and then starts again. */
function play() {
  const socket = new WebSocket(url);
  const sides = new Map(); // For each running game, the sides that this bot moves.

  function send(type, fields) {
    socket.send(JSON.stringify({ type, ...fields }));
  }

  function takeUp({ game, you }) {
    sides.set(game.id, you);
    answer(game.id, game.position);
  }

  function answer(game_id, position) {
    if (!sides.get(game_id).includes(position.turn)) return;
    send('game.move', { game_id, ply: position.ply, move: choose(position) });
  }

  function queueIfIdle() {
    if (sides.size === 0 && !tournament) send('queue.join', { variant: 'super' });
  }

  function hear(message) {
    switch (message.type) {
      case 'ok':
        if (message.id !== 'sign-in') break;
        message.games.forEach(takeUp);
        queueIfIdle();
        break;
      case 'game.started':
        takeUp(message);
        break;
      case 'game.moved':
        answer(message.game_id, message.position);
        break;
      case 'game.over':
        console.log('Played', sides.get(message.game_id)[0], JSON.stringify(message.result));
        sides.delete(message.game_id);
        queueIfIdle();
        break;
      case 'challenge.received':
        // A game without a clock may never end, and one by days takes weeks.
        if (message.challenge.time && !message.challenge.time.days) {
          send('challenge.accept', { code: message.challenge.code });
        }
        break;
      case 'tournament.state':
        if (tournament && message.state === 'over') process.exit(0);
        break;
      case 'error':
        console.error(message.message);
        if (message.id) process.exit(1); // It could not sign in or join.
        break;
    }
  }

  socket.on('open', () => {
    send('auth.resume', { id: 'sign-in', token: process.env.NOUGHTS_TOKEN });
    if (tournament) send('tournament.join', { id: 'join', code: tournament });
  });
  socket.on('message', (text) => hear(JSON.parse(text)));
  socket.on('upgrade', (response) => response.socket.setKeepAlive(true, 1000)); // Finds a link that has died.
  socket.on('error', (error) => console.error(`No connection to ${url}: ${error.message}. Trying again.`));
  socket.on('close', () => setTimeout(play, 500 + 1000 * Math.random())); // Not all bots at once.
}

play();
