// The module that the browser gets, and the native program that is built from the same sources.

import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { program, root } from '../support/server.js';

export const moduleBytes = readFileSync(program('noughts.wasm'));
const compiled = new WebAssembly.Module(moduleBytes);

/** An instance of the module, which remembers each request and its answer. */
export class Instance {
  requests = [];
  answers = [];
  #exports;

  constructor() {
    const env = {
      hostAnswer: (start, size) => this.answers.push(Buffer.from(this.memory.buffer, start, size).toString()),
      hostNow: () => performance.now(),
      hostProgress: () => {},
      hostWeights: (game, gameSize, into) => {
        const name = Buffer.from(this.memory.buffer, game, gameSize).toString();
        readFileSync(join(root, `assets/weights/${name}.bin`)).copy(Buffer.from(this.memory.buffer), into);
      },
    };
    // Only a program that is about to abort calls the system, to print its last words.
    const system = new Proxy({}, { get: (_, name) => () => assert.fail(`The module called ${name}.`) });
    this.#exports = new WebAssembly.Instance(compiled, { env, wasi_snapshot_preview1: system }).exports;
    this.#exports._initialize();
  }

  get memory() {
    return this.#exports.memory;
  }

  send(request) {
    this.requests.push(request);
    const start = this.#exports.requestBuffer(request.length);
    Buffer.from(this.memory.buffer).write(request, start);
    this.#exports.answerRequest();
  }

  /** The answer to a request with these fields, which must not be refused. */
  ask(fields) {
    const text = (value) => (Array.isArray(value) ? value.map((move) => move.flat()).join(';') : value);
    const given = Object.entries(fields).filter(([, value]) => value !== undefined && value !== null);
    this.send(given.map(([key, value]) => `${key}=${text(value)}`).join(' '));
    const answer = JSON.parse(this.answers.at(-1));
    assert.equal(answer.code, undefined, `${answer.message} (${this.requests.at(-1)})`);
    return answer;
  }
}

/** What one run of the native program answers to these requests, and its CPU time. */
export function answerNatively(requests) {
  const options = { input: requests.join('\n'), encoding: 'utf8', maxBuffer: 1 << 28 };
  const answers = execFileSync(program('native-module'), options).trimEnd().split('\n');
  const cpuMs = Number(answers.pop());
  return { answers, cpuMs };
}
