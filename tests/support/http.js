// Requests and WebSockets with full control of their headers, agent and trust, which fetch() does not give.

import { once } from 'node:events';
import http from 'node:http';
import https from 'node:https';
import WebSocket from 'ws';
import { Client } from './client.js';

/** `options` are those of http.get() or https.get(). */
export async function get(url, options = {}) {
  const request = (url.startsWith('https') ? https : http).get(url, { agent: false, ...options });
  const [response] = await once(request, 'response');
  const bytes = Buffer.concat(await response.toArray());
  const { statusCode: status, headers } = response;
  return { status, headers, bytes, text: bytes.toString(), reused: request.reusedSocket };
}

/** A client that has been greeted by the site at `url`. */
export async function dial(url, options = {}) {
  const socket = new WebSocket(`${url.replace(/^http/, 'ws')}/ws`, options);
  const client = new Client(socket);
  await once(socket, 'open');
  await client.next('hello');
  return Object.assign(client, { socket });
}

export async function guestAt(url, options) {
  const client = await dial(url, options);
  await client.ok('auth.guest');
  return client;
}

/** The samples of /metrics, by name and labels. */
export async function metricsOf(server, options) {
  const { text } = await get(`${server.url}/metrics`, options);
  return Object.fromEntries([...text.matchAll(/^([^#\s]+) (\S+)$/gm)].map(([, name, value]) => [name, Number(value)]));
}
