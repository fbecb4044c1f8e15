// The service worker. The server's page always comes first; a kept one only says that the server is out of reach.

/** The hashed files that the page needs to start, and a hash of the release. The build fills them in. */
declare const SHELL: string[];
declare const RELEASE: string;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript's own types for workers cannot share a project with those for pages.
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Sites under other prefixes share this origin's caches. */
const family = `noughts ${scope} `;
const cacheName = family + RELEASE;
const GATEWAY_ERRORS = [502, 503, 504];

const kept = (address: string) => caches.match(address, { cacheName, ignoreVary: true });

async function keepRelease(): Promise<void> {
  await (await caches.open(cacheName)).addAll([scope, ...SHELL]);
  await worker.skipWaiting();
}

async function dropOtherReleases(): Promise<void> {
  for (const name of await caches.keys()) if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  await worker.clients.claim();
}

async function page(request: Request): Promise<Response> {
  const fresh = await fetch(request).catch(() => null);
  if (fresh && !GATEWAY_ERRORS.includes(fresh.status)) return fresh;
  const home = await kept(scope);
  if (!home) return fresh ?? Response.error();
  // It was kept as the home page, and is shown at any depth.
  return new Response((await home.text()).replace('<base href="./"', `<base href="${scope}"`), home);
}

worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (SHELL.includes(path)) event.respondWith(kept(request.url).then((file) => file ?? fetch(request)));
  else if (request.mode === 'navigate' && !/^(api\/|healthz|metrics)/.test(path)) event.respondWith(page(request));
});

export {};
