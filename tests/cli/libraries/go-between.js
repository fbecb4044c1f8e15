// Stands between a bot and the real server, to play the part of a later release.

import { once } from 'node:events';
import WebSocket, { WebSocketServer } from 'ws';

/** Passes each of the server's messages through `rewrite`. `bot` is the latest bot's socket. */
export async function goBetween(t, server, rewrite = (text) => text) {
  const front = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  t.after(() => front.close());
  await once(front, 'listening');
  const self = { url: `http://127.0.0.1:${front.address().port}` };
  front.on('connection', (bot) => {
    self.bot = bot;
    const back = new WebSocket(`ws://127.0.0.1:${server.port}/ws`);
    const opened = once(back, 'open');
    bot.on('message', (text) => opened.then(() => back.send(String(text))));
    back.on('message', (text) => bot.send(rewrite(String(text))));
    for (const [one, other] of [
      [bot, back],
      [back, bot],
    ]) {
      one.on('close', () => other.terminate()).on('error', () => {});
    }
  });
  return self;
}
