// A worker that runs one instance of the module. It is sent the compiled module, and then requests as text, with any
// weights before the request that needs them. It answers each with text, after any numbers that tell of its progress.
// It stores and fetches nothing.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  requestBuffer(size: number): number;
  answerRequest(): void;
}

interface Weights {
  game: string;
  bytes: ArrayBuffer;
}

let instance: Exports;
const weights = new Map<string, ArrayBuffer>();

const bytesAt = (address: number, size: number) => new Uint8Array(instance.memory.buffer, address, size);

const textAt = (address: number, size: number) => new TextDecoder().decode(bytesAt(address, size));

function copyWeights(game: number, gameSize: number, into: number, size: number): void {
  const bytes = weights.get(textAt(game, gameSize));
  if (bytes?.byteLength !== size) throw new Error('The weights are missing.');
  bytesAt(into, size).set(new Uint8Array(bytes));
}

/** The C library writes only when it is about to abort. */
function noFiles(): never {
  throw new Error('The module has failed.');
}

/** See client/device/host.hpp. */
const imports = {
  env: {
    hostAnswer: (text: number, size: number) => postMessage(textAt(text, size)),
    hostNow: () => performance.now(),
    hostProgress: (share: number) => postMessage(share),
    hostWeights: copyWeights,
  },
  wasi_snapshot_preview1: { fd_close: noFiles, fd_seek: noFiles, fd_write: noFiles },
};

self.onmessage = ({ data }: MessageEvent<WebAssembly.Module | Weights | string>) => {
  if (typeof data === 'string') {
    const request = new TextEncoder().encode(data);
    bytesAt(instance.requestBuffer(request.length), request.length).set(request);
    instance.answerRequest();
  } else if ('bytes' in data) {
    weights.set(data.game, data.bytes);
  } else {
    instance = new WebAssembly.Instance(data, imports).exports as unknown as Exports;
    instance._initialize();
  }
};

export {};
