// Who is signed in, kept true across reconnections and tabs.

import { batch, signal } from '@preact/signals';
import type { Mark, Replies, SignedIn, Style, User } from '../generated/protocol';
import { onChangeInOtherTab, recall, remember } from '../storage';
import { checkLink, type Fields, link, listen, type RequestType, request } from './connection';
import { detour } from './detour';
import { sendLook } from './looking';
import { offline, Refusal, refusalOf } from './refusal';
import { server } from './server';

const WAIT_FOR_LINK_MS = 8000;

/** Null when signed out; undefined until the server has said whose the stored token is. */
export const user = signal<User | null | undefined>(recall('token') ? undefined : null);
/** What the server told at the latest sign-in. Null and undefined are as for `user`. */
export const atSignIn = signal<SignedIn | null | undefined>(undefined);
/** The mark that the user has drawn. */
export const ownMark = signal<Mark | null>(null);
/** How the user has rated Noughts. */
export const stars = signal<number | null>(null);
export const STANDARD_STYLE: Style = { board: null, marks: null, sounds: null };
/** The rewards that the user has chosen. */
export const style = signal(STANDARD_STYLE);
/** 0 while requests cannot be served. It changes with each new connection and each change of account. */
export const session = signal(0);
/** The server's words for why it no longer takes this browser's token, such as a ban. */
export const whySignedOut = signal<string | null>(null);

let lastSession = 0;
let tokenInUse: string | null = null;
let retry = 0;
let guestOnItsWay: Promise<void> | null = null;

export const timeZone = () => ({ utc_offset_min: -new Date().getTimezoneOffset() });

function begin(signedIn: SignedIn | null): void {
  tokenInUse = signedIn?.token ?? null;
  batch(() => {
    user.value = signedIn?.user ?? null;
    atSignIn.value = signedIn;
    ownMark.value = signedIn?.mark ?? null;
    stars.value = signedIn?.stars ?? null;
    style.value = signedIn?.style ?? STANDARD_STYLE;
    if (signedIn) whySignedOut.value = null;
    session.value = ++lastSession;
  });
}

function adopt(signedIn: SignedIn): SignedIn {
  remember('token', signedIn.token);
  // A guest who signs up keeps the token, so it is the name that tells other tabs.
  remember('name', signedIn.user.name);
  begin(signedIn);
  return signedIn;
}

/** Another tab may have stored a newer token meanwhile, which must stay. */
function forget(dead: string | null): Promise<void> {
  if (recall('token') === dead) {
    remember('token', null);
    remember('name', null);
  }
  return resume();
}

/** Signs in with the token again, and so learns what has changed about its account. */
export async function resume(token = recall('token')): Promise<void> {
  clearTimeout(retry);
  if (link.peek() !== 'open') return;
  if (!token) return begin(null);
  try {
    begin(await request('auth.resume', { token, ...timeZone() }));
  } catch (caught) {
    const refusal = refusalOf(caught);
    // The next connection signs in by itself.
    if (refusal.code === 'offline') return;
    session.value = 0;
    if (refusal.code === 'bad_credentials') {
      whySignedOut.value = refusal.message;
      await forget(token);
    } else retry = setTimeout(resume, refusal.retryAfterMs);
  }
}

export function startSession(): void {
  link.subscribe((state) => {
    if (state === 'open') {
      sendLook();
      resume();
    } else session.value = 0;
  });
  listen((event) => {
    // The event gives no reason, but the refusal of the token does.
    if (event.type === 'auth.signed_out') resume(tokenInUse);
    else if (event.type === 'style.changed') style.value = event.style;
    else if (event.type === 'mark.changed') ownMark.value = event.mark;
  });
  onChangeInOtherTab('token', resume);
  onChangeInOtherTab('name', () => {
    if (recall('token') === tokenInUse) resume();
  });
  checkLink();
}

function sessionReady(): Promise<void> {
  if (session.peek()) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(offline());
    }, WAIT_FOR_LINK_MS);
    const stop = session.subscribe((ready) => {
      if (!ready) return;
      clearTimeout(timer);
      stop();
      resolve();
    });
  });
}

/** Unless someone is signed in, makes a guest, or where there are none waits for the player to sign in. */
export async function ensureUser(): Promise<void> {
  await sessionReady();
  if (user.peek()) return;
  if (!server.peek().guests) {
    if ((await detour()) && user.peek()) return sessionReady();
    throw new Refusal('not_signed_in', 'Sign in first.');
  }
  guestOnItsWay ??= request('auth.guest', timeZone())
    .then((guest) => void adopt(guest))
    .finally(() => {
      guestOnItsWay = null;
    });
  await guestOnItsWay;
}

/** A request that needs an account. It waits out a short loss of the link. */
export async function requestAsUser<T extends RequestType>(type: T, fields: Fields<T>): Promise<Replies[T]> {
  await ensureUser();
  return request(type, fields);
}

type WayIn = 'auth.register' | 'auth.login' | 'auth.recover' | 'auth.claim';

export async function signIn<T extends WayIn>(type: T, fields: Fields<T>): Promise<SignedIn> {
  await sessionReady();
  try {
    return adopt(await request(type, { ...fields, ...timeZone() }));
  } catch (caught) {
    // A failed sign-in signs the connection out, and a mistyped password must not cost a guest their seat.
    if (type !== 'auth.register') await resume();
    throw caught;
  }
}

export async function signOut<T extends 'auth.logout' | 'account.delete'>(type: T, fields: Fields<T>): Promise<void> {
  await sessionReady();
  const token = tokenInUse;
  await request(type, fields);
  await forget(token);
}
