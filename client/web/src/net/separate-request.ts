// Signing in signs a connection's account out, so another player's sign-in takes a connection of its own.

import type { Replies, ServerMessage } from '../generated/protocol';
import { whenWorded } from '../language/rest';
import type { Fields, RequestType } from './connection';
import { socketAddress } from './connector';
import { offline, refusalIn } from './refusal';

const ANSWER_WITHIN_MS = 10_000;

/** Makes one request on a new connection, signed in with `token` if there is one. Rejects with a `Refusal`. */
export function requestSeparately<T extends RequestType>(
  type: T,
  fields: Fields<T>,
  token?: string,
): Promise<Replies[T]> {
  const socket = new WebSocket(socketAddress);
  let timer = 0;
  return new Promise<Replies[T]>((resolve, reject) => {
    timer = setTimeout(() => reject(offline()), ANSWER_WITHIN_MS);
    socket.onclose = () => reject(offline());
    socket.onopen = () => {
      // A connection that says nothing looks at all its player's games, and would start their clocks.
      socket.send(JSON.stringify({ type: 'game.look' }));
      if (token) socket.send(JSON.stringify({ type: 'auth.resume', token }));
      socket.send(JSON.stringify({ type, id: 1, ...fields }));
    };
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === 'ok') resolve(message as unknown as Replies[T]);
      else if (message.type === 'error') whenWorded(() => reject(refusalIn(message)));
    };
  }).finally(() => {
    clearTimeout(timer);
    socket.close();
  });
}
