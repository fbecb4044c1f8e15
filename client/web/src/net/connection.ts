// The page's one WebSocket: typed requests and events, finding a dead link, and reconnecting.

import { signal } from '@preact/signals';
import { absolute } from '../address';
import type { Event, Replies, Request, ServerMessage } from '../generated/protocol';
import { remember } from '../storage';
import { offline, Refusal } from './refusal';
import { server, serverAhead } from './server';

export type RequestType = Request['type'];
export type Fields<T extends RequestType> = Omit<Extract<Request, { type: T }>, 'type' | 'id'>;

const PING_AFTER_MS = 10_000;
export const ANSWER_WITHIN_MS = 10_000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 8000;
const STEADY_AFTER_MS = 5000;

export const link = signal<'connecting' | 'open' | 'lost'>('connecting');

/** Whether the server has answered since the page was loaded. */
export const reached = signal(false);

export const socketAddress = absolute('ws').replace(/^http/, 'ws');

const unanswered = new Map<number | string, { resolve(reply: unknown): void; reject(refusal: Refusal): void }>();
const listeners = new Set<(event: Event) => void>();
let socket: WebSocket | null = null;
let lastId = 0;
let failures = 0;
let openedAt = 0;
/** The one thing that happens next unless the server speaks: a ping, giving up, or a new attempt. */
let timer = 0;
let awaitingPing = false;

function schedule(step: () => void, ms: number): void {
  clearTimeout(timer);
  timer = setTimeout(step, ms);
}

/** Sends at once. Rejects with a `Refusal`. */
export function request<T extends RequestType>(type: T, fields: Fields<T>): Promise<Replies[T]> {
  return new Promise((resolve, reject) => {
    if (!socket || link.peek() !== 'open') return reject(offline());
    const id = ++lastId;
    unanswered.set(id, { resolve: (reply) => resolve(reply as Replies[T]), reject });
    socket.send(JSON.stringify({ type, id, ...fields }));
  });
}

/** Sends a request whose failure changes nothing for the page, such as ending what a lost link ends too. */
export function tell<T extends RequestType>(type: T, fields: Fields<T>): void {
  request(type, fields).catch(() => {});
}

/** Hears every event until the returned function is called. */
export function listen(listener: (event: Event) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

function receive(message: ServerMessage): void {
  awaitingPing = false;
  schedule(ping, PING_AFTER_MS);
  if (message.type === 'hello') {
    openedAt = performance.now();
    server.value = message.server;
    if (message.now) serverAhead.value = Date.parse(message.now) - Date.now();
    remember('server', JSON.stringify(message.server));
    reached.value = true;
    link.value = 'open';
  } else if (message.type === 'ok' || message.type === 'error') {
    if (message.id === undefined) return;
    const asker = unanswered.get(message.id);
    unanswered.delete(message.id);
    if (message.type === 'ok') asker?.resolve(message);
    else asker?.reject(new Refusal(message.code, message.message, message.retry_after_ms, message.seat));
  } else {
    for (const listener of [...listeners]) listener(message);
  }
}

function ping(): void {
  if (awaitingPing) return;
  awaitingPing = true;
  tell('ping', {});
  schedule(drop, ANSWER_WITHIN_MS);
}

function drop(): void {
  if (socket) {
    // A dead link may take minutes to report that it has closed.
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
  }
  // A server that greets and then closes must not be hammered, so only a steady link resets the back-off.
  if (link.peek() === 'open' && performance.now() - openedAt > STEADY_AFTER_MS) failures = 0;
  link.value = 'lost';
  for (const asker of unanswered.values()) asker.reject(offline());
  unanswered.clear();
  const delay = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
  schedule(connect, delay * (0.5 + Math.random() / 2));
}

export function connect(): void {
  socket = new WebSocket(socketAddress);
  socket.onmessage = (message) => receive(JSON.parse(message.data));
  socket.onclose = drop;
  schedule(drop, ANSWER_WITHIN_MS);
}

/** For when the device wakes or its network changes: tests the link, or retries without waiting. */
export function checkLink(): void {
  if (!socket) connect();
  else if (link.peek() === 'open') ping();
}
