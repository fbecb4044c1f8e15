// A loopback proxy that is slow, and that stalls, dies and drops connections when told to.

import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** In each direction. */
const DELAY_MS = 300;

export class BadLink {
  #listener;
  #connections = new Set();
  /** What waits for the end of a stall; null while the link carries. */
  #held = null;

  static async to(server) {
    const link = new BadLink();
    link.#listener = createServer({ allowHalfOpen: true, noDelay: true }, (near) => link.#carry(near, server.port));
    await once(link.#listener.listen(0, '127.0.0.1'), 'listening');
    return link;
  }

  get url() {
    return `http://127.0.0.1:${this.#listener.address().port}`;
  }

  /** Nothing gets through until `goOn`, and nothing is lost. */
  stall() {
    this.#held ??= [];
  }

  goOn() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const deliver of held) deliver();
  }

  /** The open connections carry nothing more, and neither end is told. New ones work. */
  die() {
    for (const connection of this.#connections) connection.dead = true;
  }

  /** Cuts the open connections, with whatever is on its way. */
  drop() {
    for (const { ends } of this.#connections) for (const end of ends) end.destroy();
    this.#connections.clear();
  }

  close() {
    this.#listener.close();
    this.drop();
  }

  #carry(near, port) {
    const far = connect({ host: '127.0.0.1', port, allowHalfOpen: true, noDelay: true });
    const connection = { ends: [near, far], dead: false };
    this.#connections.add(connection);
    const later = (step) => {
      const deliver = () => connection.dead || step();
      setTimeout(() => (this.#held ? this.#held.push(deliver) : deliver()), DELAY_MS);
    };
    for (const [from, to] of [connection.ends, [far, near]]) {
      from.on('data', (bytes) => later(() => to.write(bytes)));
      from.on('end', () => later(() => to.end()));
      from.on('error', () => later(() => to.destroy()));
    }
  }
}
