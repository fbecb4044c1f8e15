// The connection's thread. It answers pings and reconnects while the bot thinks. link.ts starts it.

import { setTimeout as sleep } from 'node:timers/promises';
import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import WebSocket from 'ws';
import { now, Refused } from './messages';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 1500;
const PING_EVERY_MS = 2000;
const MOST_UNANSWERED_PINGS = 15;
const ABOUT_A_WRONG_TOKEN = 'Copy it again, or get a new one under Your bots on your profile.';

const { url, token } = workerData as { url: string; token: string };
const bot = parentPort as MessagePort;
const pass = (message: object) => bot.postMessage({ ...message, at: now() });

let signedIn: WebSocket | null = null;

bot.on('message', (request: { id?: number }) => {
  if (signedIn) signedIn.send(JSON.stringify(request));
  // The bot may have heard of no loss yet, and must not wait for an answer.
  else if (request.id) pass({ type: 'link.down' });
});

/** Signs in, and passes messages on. Resolves to why the connection has ended. */
function listen(): Promise<Error> {
  const socket = new WebSocket(url, { handshakeTimeout: 10_000, maxPayload: 8 << 20, perMessageDeflate: false });
  let ending: Error | undefined;
  let unanswered = 0;

  function end(why: Error): void {
    ending ??= why;
    socket.terminate();
  }

  function hear(text: string): void {
    const message = JSON.parse(text);
    if (message.id !== 0) {
      pass(message);
    } else if (message.type === 'error') {
      end(new Refused(message));
    } else {
      signedIn = socket;
      pass({ ...message, type: 'link.up', id: null });
    }
  }

  const pings = setInterval(() => {
    if (++unanswered > MOST_UNANSWERED_PINGS) end(new Error('it did not answer'));
    else if (socket.readyState === WebSocket.OPEN) socket.ping();
  }, PING_EVERY_MS);
  socket.on('pong', () => {
    unanswered = 0;
  });
  socket.on('open', () => socket.send(JSON.stringify({ type: 'auth.resume', id: 0, token })));
  socket.on('message', (text) => hear(String(text)));
  socket.on('error', end);
  return new Promise((resolve) =>
    socket.on('close', () => {
      clearInterval(pings);
      resolve(ending ?? new Error('the server hung up'));
    }),
  );
}

/** Resolves to why there is no point in connecting again. */
async function stayConnected(): Promise<string> {
  let [wasReached, retryMs, lastTrouble] = [false, FIRST_RETRY_MS, ''];
  for (;;) {
    const ending: NodeJS.ErrnoException = await listen();
    // An error that stands for several addresses of one host has a code and no message.
    let trouble = `No connection to ${url}: ${ending.message || ending.code}.`;
    let waitMs = 0;
    if (ending instanceof Refused) {
      const advice = ending.code === 'bad_credentials' ? ABOUT_A_WRONG_TOKEN : ending.message;
      if (!ending.isTemporary) return `The server refused the token. ${advice}`;
      [wasReached, waitMs, trouble] = [true, ending.waitMs, ending.message];
    }
    if (signedIn) {
      signedIn = null;
      pass({ type: 'link.down' });
      [wasReached, retryMs, lastTrouble, trouble] = [true, FIRST_RETRY_MS, '', 'Lost the connection.'];
    }
    if (!wasReached) return trouble;
    if (trouble !== lastTrouble) pass({ type: 'link.trouble', text: `${trouble} Trying again.` });
    lastTrouble = trouble;
    await sleep(waitMs + retryMs * (0.5 + Math.random() / 2));
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }
}

pass({ type: 'link.failed', text: await stayConnected() });
