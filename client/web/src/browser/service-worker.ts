// The service worker. It keeps a whole release, and serves its page when the server does not answer quickly.

/** The file that lists this release's files. Its name holds a hash of the release. The build fills it in. */
declare const RELEASE: string;
/** The address of push/worker.ts, which like the rest of the release is fetched only where there is a worker. */
declare const PUSH_FILE: string;
declare function importScripts(address: string): void;

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

// TypeScript's own types for workers cannot share a project with those for pages.
const worker = self as unknown as {
  registration: { scope: string };
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const { scope } = worker.registration;
/** Sites under other prefixes share this origin's caches. */
const family = `noughts ${scope} `;
/** The page names its language in this script's address. */
const language = location.search.slice(1);
const cacheName = family + RELEASE + location.search;
const GATEWAY_ERRORS = [502, 503, 504];
const PAGE_WITHIN_MS = 1500;
/** For the tabs that are still open on them. */
const EARLIER_RELEASES_KEPT = 2;

const keptPage = () => caches.match(scope, { cacheName, ignoreVary: true });

/** Keeps all of the release, in English and the player's language, or nothing. If it fails, the last stays in use. */
async function keepRelease(): Promise<void> {
  const { files, languages }: { files: string[]; languages: Record<string, string[]> } = await (
    await fetch(RELEASE)
  ).json();
  const words = [...new Set(['en', language])].flatMap((tag) => languages[tag] ?? []);
  try {
    await (await caches.open(cacheName)).addAll([scope, ...files, ...words]);
    // The server may have been upgraded again meanwhile.
    if (!(await (await keptPage())?.text())?.includes(RELEASE)) throw new Error('The release has changed.');
  } catch (failure) {
    await caches.delete(cacheName);
    throw failure;
  }
  await worker.skipWaiting();
}

/** Caches are listed from the oldest. One that follows this release's belongs to a worker that is being installed. */
async function dropEarlierReleases(spared: number): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(family));
  for (const name of names.slice(0, Math.max(0, names.indexOf(cacheName) - spared))) await caches.delete(name);
}

async function page(request: Request): Promise<Response> {
  const asking = fetch(request);
  const late = new Promise<null>((resolve) => setTimeout(resolve, PAGE_WITHIN_MS, null));
  const fresh = await Promise.race([asking.catch(() => null), late]);
  if (fresh && !GATEWAY_ERRORS.includes(fresh.status)) return fresh;
  const home = await keptPage();
  if (!home) return asking;
  // It was kept as the home page, and is shown at any depth.
  return new Response((await home.text()).replace('<base href="./"', `<base href="${scope}"`), home);
}

importScripts(PUSH_FILE);
worker.addEventListener('install', (event) => event.waitUntil(keepRelease()));
worker.addEventListener('activate', (event) =>
  event.waitUntil(dropEarlierReleases(EARLIER_RELEASES_KEPT).then(() => worker.clients.claim())),
);
worker.addEventListener('fetch', (event) => {
  const { request } = event;
  if (!request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (path.startsWith('assets/')) {
    event.respondWith(caches.match(request.url, { ignoreVary: true }).then((file) => file ?? fetch(request)));
  } else if (request.mode === 'navigate' && !/^(api\/|healthz|metrics)/.test(path)) {
    event.respondWith(page(request));
    // With no other tab open, nothing needs an earlier release.
    event.waitUntil(worker.clients.matchAll().then((tabs) => (tabs.length > 0 ? undefined : dropEarlierReleases(0))));
  }
});

export {};
