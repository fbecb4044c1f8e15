// The page's one WebSocket: typed requests and events, checks of its health, and reconnection.

import { computed, signal } from '@preact/signals';
import { remember } from '../browser/storage';
import type { Event, Replies, Request, ServerMessage } from '../generated/protocol';
import { whenWorded } from '../language/rest';
import { abandon, Connector } from './connector';
import { offline, type Refusal, refusalIn } from './refusal';
import { server, serverAhead } from './server';

export type RequestType = Request['type'];
export type Fields<T extends RequestType> = Omit<Extract<Request, { type: T }>, 'type' | 'id'>;

const PING_AFTER_MS = { urgent: 2000, normal: 10_000 };
/** Even the shortest is longer than the server takes to report a stalled disk. */
const ANSWER_WITHIN_MS = { urgent: 2500, normal: 10_000, slow: 20_000, queued: 90_000 };
/** The most lag that the server refunds on a move's clock. */
const POOR_ABOVE_MS = 500;

/** The server may work on these for seconds, and answers nothing else on the connection meanwhile. */
const SLOW = /^(auth|account|admin|class|leaderboard|user)\.|^game\.(create|hint|review)/;
/** The server queues these by address, so reconnecting would lose the place in that queue. */
const QUEUED = /^auth\.(login|register)$/;
/** The server answers these at once, so they measure the round trip. */
const PROMPT = /^(ping|game\.(move|look))$/;

export const connection = signal<'connecting' | 'open' | 'lost'>('connecting');

/**
 * The open connection has not answered in time.
 * A frozen server keeps its connections, so it is kept until a new one works.
 */
export const unresponsive = signal(false);
/** The server says that it waits for its disk. */
export const stalled = signal(false);
/** Whether the last two round trips were both slow. */
export const poor = signal(false);

/** Whether what the page has heard is up to date, as far as it can tell. */
export const upToDate = computed(() => connection.value === 'open' && !unresponsive.value && !stalled.value);

interface PendingRequest {
  type: RequestType;
  at: number;
  resolve(reply: unknown): void;
  reject(refusal: Refusal): void;
}

const unanswered = new Map<number | string, PendingRequest>();
const listeners = new Set<(event: Event) => void>();
const connector = new Connector(adopt, () => socket || lose());
let socket: WebSocket | null = null;
let lastId = 0;
let roundTripMs = 0;
let clockRuns = false;
/** Unless a message arrives first, this sends a ping or marks the server as unresponsive. */
let timer = 0;
/** When the server will count as unresponsive. Null while no reply is awaited. */
let answerDue: number | null = null;

/** Sends to the server at once. Rejects with a `Refusal`. If it is `urgent`, a dead connection is found in seconds. */
export function request<T extends RequestType>(type: T, fields: Fields<T>, urgent = false): Promise<Replies[T]> {
  return new Promise((resolve, reject) => {
    if (!socket || connection.peek() !== 'open') return reject(offline());
    if (urgent && SLOW.test(type)) request('ping', {}, true).catch(() => {});
    const id = ++lastId;
    unanswered.set(id, { type, at: performance.now(), resolve: (reply) => resolve(reply as Replies[T]), reject });
    socket.send(JSON.stringify({ type, id, ...fields }));
    awaitAnswer(urgent || clockRuns);
  });
}

/** Sends a request and ignores its outcome, such as one that ends a subscription. */
export function tell<T extends RequestType>(type: T, fields: Fields<T>): void {
  request(type, fields).catch(() => {});
}

/** Calls `listener` with every event until the returned function is called. */
export function listen(listener: (event: Event) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Gives every listener an event of the server's or of the device's. */
export function announce(event: Event): void {
  for (const listener of [...listeners]) listener(event);
}

function awaitAnswer(urgent = clockRuns): void {
  const types = [...unanswered.values()].map(({ type }) => type);
  const awaits = (kind: RegExp) => types.some((type) => kind.test(type));
  const usual = urgent || types.includes('game.move') ? 'urgent' : 'normal';
  const pace = awaits(QUEUED) ? 'queued' : awaits(SLOW) ? 'slow' : usual;
  const due = performance.now() + ANSWER_WITHIN_MS[pace] + roundTripMs;
  if (answerDue !== null && answerDue <= due) return;
  answerDue = due;
  clearTimeout(timer);
  timer = setTimeout(() => {
    connector.soon();
    unresponsive.value = true;
  }, due - performance.now());
}

/** Restarts the timer that waits for the server's next message. */
function watchSilence(): void {
  clearTimeout(timer);
  answerDue = null;
  if (unanswered.size > 0) awaitAnswer();
  else timer = setTimeout(() => tell('ping', {}), PING_AFTER_MS[clockRuns ? 'urgent' : 'normal']);
}

/** While the player's clock may run, a dead connection is found in seconds. */
export function setClockRuns(runs: boolean): void {
  if (runs === clockRuns) return;
  clockRuns = runs;
  if (socket && answerDue === null) watchSilence();
}

function noteRoundTrip(ms: number): void {
  poor.value = Math.min(ms, roundTripMs) > POOR_ABOVE_MS;
  roundTripMs = Math.min(ms, ANSWER_WITHIN_MS.urgent);
}

function receive({ data }: MessageEvent): void {
  const message: ServerMessage = JSON.parse(data);
  if (message.type === 'hello' || message.type === 'server.changed') {
    server.value = message.server;
    remember('server', JSON.stringify(message.server));
  }
  if (message.type === 'hello') {
    if (message.now) serverAhead.value = Date.parse(message.now) - Date.now();
    connection.value = 'open';
  } else if (message.type === 'ok' || message.type === 'error') {
    const pending = unanswered.get(message.id ?? 0);
    unanswered.delete(message.id ?? 0);
    if (pending && PROMPT.test(pending.type) && upToDate.peek()) noteRoundTrip(performance.now() - pending.at);
    if (message.type === 'ok') pending?.resolve(message);
    else if (pending) whenWorded(() => pending.reject(refusalIn(message)));
  } else if (message.type === 'server.stalled') {
    stalled.value = message.stalled;
  } else {
    announce(message);
  }
  connector.stop();
  unresponsive.value = false;
  watchSilence();
}

function lose(): void {
  clearTimeout(timer);
  answerDue = null;
  abandon(socket);
  socket = null;
  connection.value = 'lost';
  unresponsive.value = stalled.value = poor.value = false;
  for (const pending of unanswered.values()) pending.reject(offline());
  unanswered.clear();
}

/** Switches to a socket that the server has greeted, and drops any unresponsive one. */
function adopt(greeted: WebSocket, greeting: MessageEvent): void {
  if (socket) lose();
  socket = greeted;
  socket.onmessage = receive;
  socket.onclose = () => {
    lose();
    connector.soon();
  };
  receive(greeting);
}

/** Replaces the connection by one that nobody is signed in to. */
export function reconnect(): void {
  if (socket) lose();
  connector.now();
}

/** Pings the server, or connects at once. For start-up, and for when the device wakes or changes network. */
export function checkConnection(): void {
  if (!socket || unresponsive.peek()) connector.now();
  else {
    tell('ping', {});
    awaitAnswer(true);
  }
}
