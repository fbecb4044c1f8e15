// The worker's script and the WebAssembly module, which the build writes into the single file.

declare const WORKER_SCRIPT: string;
declare const MODULE_BASE64: string;

let workerAddress: string | undefined;

export function inlineWorker(): string {
  workerAddress ??= URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: 'text/javascript' }));
  return workerAddress;
}

export const fromBase64 = (text: string): ArrayBuffer =>
  Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)).buffer;

export const inlineModule = (): ArrayBuffer => fromBase64(MODULE_BASE64);
