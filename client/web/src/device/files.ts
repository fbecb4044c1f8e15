// Where the worker's script and the WebAssembly module come from.

import { absolute } from '../browser/address';
import { inlineModule, inlineWorker } from '../single-file/inline';

/** Their addresses, which the build fills in. */
declare const WORKER_FILE: string;
declare const MODULE_FILE: string;

export async function bytesOf(file: string): Promise<ArrayBuffer> {
  const response = await fetch(absolute(file));
  if (!response.ok) throw new Error(`${file} is not there.`);
  return response.arrayBuffer();
}

export const newWorker = (): Worker => new Worker(SINGLE_FILE ? inlineWorker() : absolute(WORKER_FILE));

/** It fetches the worker's script too, so that the browser has that when the network goes. */
export async function moduleBytes(): Promise<ArrayBuffer> {
  if (SINGLE_FILE) return inlineModule();
  return (await Promise.all([bytesOf(MODULE_FILE), bytesOf(WORKER_FILE)]))[0];
}

/** Where there is no service worker, has this page hold the code of every screen, so that it can go on offline. */
export async function preloadScreens(): Promise<void> {
  const list = document.querySelector<HTMLMetaElement>('meta[name=release]')?.content;
  if (!list || navigator.serviceWorker) return;
  const { files = [] }: { files?: string[] } = await fetch(absolute(list))
    .then((response) => response.json())
    .catch(() => ({}));
  for (const file of files) {
    const href = absolute(file);
    if (!file.endsWith('.js'))
      fetch(href)
        .then((response) => response.blob())
        .catch(() => {});
    else document.head.append(Object.assign(document.createElement('link'), { rel: 'modulepreload', href }));
  }
}
