// The page's one WebSocket: typed requests and events, how well it does, and its replacement when it fails.

import { computed, signal } from '@preact/signals';
import { remember } from '../browser/storage';
import type { Event, Replies, Request, ServerMessage } from '../generated/protocol';
import { abandon, Dial } from './connector';
import { offline, Refusal } from './refusal';
import { server, serverAhead } from './server';

export type RequestType = Request['type'];
export type Fields<T extends RequestType> = Omit<Extract<Request, { type: T }>, 'type' | 'id'>;

const PING_AFTER_MS = { hurried: 2000, calm: 10_000 };
/** Even the shortest is longer than a server waits for its disk before it says so. */
const ANSWER_WITHIN_MS = { hurried: 2500, calm: 10_000, slow: 20_000, inLine: 90_000 };
/** The most that the server gives back for a move's round trip. */
const POOR_ABOVE_MS = 500;

/** The server may work on these for seconds, and answers nothing else on the connection meanwhile. */
const SLOW = /^(auth|account|admin|leaderboard|user)\.|^game\.(create|hint|review)/;
/** These wait behind a crowd at the same address, and a new link would join the line at its end. */
const IN_LINE = /^auth\.(login|register)$/;
/** These it answers at once, so they measure the link. */
const PROMPT = /^(ping|game\.(move|look))$/;

export const link = signal<'connecting' | 'open' | 'lost'>('connecting');

/** Whether the server has answered since the page was loaded. */
export const reached = signal(false);

/** The open link has not answered in time. A frozen server keeps its connections, so it stays until another answers. */
export const silent = signal(false);
/** The server says that it waits for its disk. */
export const stalled = signal(false);
/** Whether the last two round trips were both slow. */
export const poor = signal(false);

/** Whether what the page has heard is up to date, as far as it can tell. */
export const inTouch = computed(() => link.value === 'open' && !silent.value && !stalled.value);

interface Asker {
  type: RequestType;
  at: number;
  resolve(reply: unknown): void;
  reject(refusal: Refusal): void;
}

const unanswered = new Map<number | string, Asker>();
const listeners = new Set<(event: Event) => void>();
const dial = new Dial(adopt, () => socket || lose());
let socket: WebSocket | null = null;
let lastId = 0;
let roundTripMs = 0;
let clockRuns = false;
/** What happens next unless the server speaks: a ping, or the verdict that it is silent. */
let timer = 0;
/** When that verdict is due, while an answer is awaited. */
let answerDue: number | null = null;

/** Sends at once. Rejects with a `Refusal`. */
export function request<T extends RequestType>(type: T, fields: Fields<T>): Promise<Replies[T]> {
  return new Promise((resolve, reject) => {
    if (!socket || link.peek() !== 'open') return reject(offline());
    const id = ++lastId;
    unanswered.set(id, { type, at: performance.now(), resolve: (reply) => resolve(reply as Replies[T]), reject });
    socket.send(JSON.stringify({ type, id, ...fields }));
    awaitAnswer();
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

function awaitAnswer(hurried = clockRuns): void {
  const types = [...unanswered.values()].map(({ type }) => type);
  const awaits = (kind: RegExp) => types.some((type) => kind.test(type));
  const usual = hurried || types.includes('game.move') ? 'hurried' : 'calm';
  const pace = awaits(IN_LINE) ? 'inLine' : awaits(SLOW) ? 'slow' : usual;
  const due = performance.now() + ANSWER_WITHIN_MS[pace] + roundTripMs;
  if (answerDue !== null && answerDue <= due) return;
  answerDue = due;
  clearTimeout(timer);
  timer = setTimeout(() => {
    dial.soon();
    silent.value = true;
  }, due - performance.now());
}

/** Starts the wait for the server's next word. */
function watchSilence(): void {
  clearTimeout(timer);
  answerDue = null;
  if (unanswered.size > 0) awaitAnswer();
  else timer = setTimeout(() => tell('ping', {}), PING_AFTER_MS[clockRuns ? 'hurried' : 'calm']);
}

/** While the player's clock may run, a dead link is found in seconds. */
export function setClockRuns(runs: boolean): void {
  if (runs === clockRuns) return;
  clockRuns = runs;
  if (socket && answerDue === null) watchSilence();
}

function noteRoundTrip(ms: number): void {
  poor.value = Math.min(ms, roundTripMs) > POOR_ABOVE_MS;
  roundTripMs = Math.min(ms, ANSWER_WITHIN_MS.hurried);
}

function receive({ data }: MessageEvent): void {
  const message: ServerMessage = JSON.parse(data);
  if (message.type === 'hello') {
    server.value = message.server;
    if (message.now) serverAhead.value = Date.parse(message.now) - Date.now();
    remember('server', JSON.stringify(message.server));
    reached.value = true;
    link.value = 'open';
  } else if (message.type === 'ok' || message.type === 'error') {
    const asker = unanswered.get(message.id ?? 0);
    unanswered.delete(message.id ?? 0);
    if (asker && PROMPT.test(asker.type) && inTouch.peek()) noteRoundTrip(performance.now() - asker.at);
    if (message.type === 'ok') asker?.resolve(message);
    else asker?.reject(new Refusal(message.code, message.message, message.retry_after_ms, message.seat));
  } else if (message.type === 'server.stalled') {
    stalled.value = message.stalled;
  } else {
    for (const listener of [...listeners]) listener(message);
  }
  dial.stop();
  silent.value = false;
  watchSilence();
}

function lose(): void {
  clearTimeout(timer);
  answerDue = null;
  abandon(socket);
  socket = null;
  link.value = 'lost';
  silent.value = stalled.value = poor.value = false;
  for (const asker of unanswered.values()) asker.reject(offline());
  unanswered.clear();
}

/** Takes a socket on which the server has spoken, in place of any that is silent. */
function adopt(greeted: WebSocket, greeting: MessageEvent): void {
  if (socket) lose();
  socket = greeted;
  socket.onmessage = receive;
  socket.onclose = () => {
    lose();
    dial.soon();
  };
  receive(greeting);
}

/** For the start, and for when the device wakes or its network changes: tests the link, or dials without waiting. */
export function checkLink(): void {
  if (!socket || silent.peek()) dial.now();
  else {
    tell('ping', {});
    awaitAnswer(true);
  }
}
