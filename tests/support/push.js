// A push service on loopback. It checks and decrypts what it gets with Node's own cryptography.

import assert from 'node:assert/strict';
import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { pair } from './certificates.js';

const bytes = (text) => Buffer.from(text, 'base64url');
const text = (buffer) => buffer.toString('base64url');

/** The claims of an RFC 8292 header, and the key that has signed them. */
function checkSignature(authorization) {
  const [, head, claims, signature, signer] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization);
  const point = bytes(signer);
  const jwk = { kty: 'EC', crv: 'P-256', x: text(point.subarray(1, 33)), y: text(point.subarray(33)) };
  const key = createPublicKey({ key: jwk, format: 'jwk' });
  assert.deepEqual(JSON.parse(bytes(head)), { typ: 'JWT', alg: 'ES256' });
  assert.ok(verify('sha256', Buffer.from(`${head}.${claims}`), { key, dsaEncoding: 'ieee-p1363' }, bytes(signature)));
  return { claims: JSON.parse(bytes(claims)), signer };
}

/** One browser's subscription. */
class Inbox extends EventEmitter {
  /** Every request so far. */
  requests = [];
  #taken = 0;
  #keys = createECDH('prime256v1');
  #auth = randomBytes(16);

  /** Each of `answers` is a status, `[status, headers]`, or a function that is given the response. Then it is 201. */
  constructor(endpoint, answers) {
    super();
    this.answers = answers;
    this.fields = { endpoint, p256dh: text(this.#keys.generateKeys()), auth: text(this.#auth) };
  }

  subscribe(client) {
    return client.ok('push.subscribe', { ...this.fields, site: 'https://games.invalid' });
  }

  #decrypt(body) {
    const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    assert.equal(body[20], 65);
    assert.ok(sealed.length < body.readUInt32BE(16));
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), this.#keys.getPublicKey(), sender]);
    const secret = Buffer.from(hkdfSync('sha256', this.#keys.computeSecret(sender), this.#auth, info, 32));
    const derive = (name, length) =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
    const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
    cipher.setAuthTag(sealed.subarray(-16));
    const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
    assert.equal(plain.at(-1), 2);
    return plain.subarray(0, -1).toString();
  }

  /** The oldest request not yet taken, checked and decrypted. */
  async next() {
    while (this.requests.length === this.#taken) await once(this, 'request', { signal: AbortSignal.timeout(60_000) });
    const request = this.requests[this.#taken++];
    assert.equal(request.method, 'POST');
    assert.equal(request.headers['content-encoding'], 'aes128gcm');
    const plaintext = this.#decrypt(request.body);
    return { ...request, ...checkSignature(request.headers.authorization), plaintext, payload: JSON.parse(plaintext) };
  }
}

export class PushService {
  #inboxes = new Map();

  /** It stops when the test `t` ends. `names` are those of its certificate. */
  static async startFor(t, names) {
    const service = new PushService();
    const { cert, key } = pair(names);
    const https = createServer({ cert: readFileSync(cert), key: readFileSync(key) }, (request, response) =>
      service.#take(request, response),
    );
    await once(https.listen(0, '127.0.0.1'), 'listening');
    t.after(() => https.close().closeAllConnections());
    const origin = `https://127.0.0.1:${https.address().port}`;
    // A server with these flags sends nowhere else, and with this environment trusts the certificate.
    return Object.assign(service, { origin, flags: ['--push-service', origin], env: { SSL_CERT_FILE: cert } });
  }

  inbox(...answers) {
    const path = `/send/${this.#inboxes.size}?to=a%2Bb`;
    this.#inboxes.set(path, new Inbox(this.origin + path, answers));
    return this.#inboxes.get(path);
  }

  async #take(request, response) {
    const inbox = this.#inboxes.get(request.url);
    const { method, headers } = request;
    inbox.requests.push({ method, headers, body: Buffer.concat(await request.toArray()), at: Date.now() });
    const answer = inbox.answers.shift() ?? 201;
    if (typeof answer === 'function') answer(response);
    else response.writeHead(...[answer].flat()).end();
    inbox.emit('request');
  }
}

/** For tests that subscribe and notify nobody: a server with these flags takes this subscription, at no real host. */
export const NOWHERE = {
  flags: ['--push-service', 'push.invalid'],
  fields: new Inbox('https://push.invalid/a', []).fields,
};
