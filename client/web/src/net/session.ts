// Who is signed in. It stays up to date across reconnections and tabs.

import { batch, effect, type ReadonlySignal, signal } from '@preact/signals';
import { forget, LEGACY, OF_ONE_USER, onChangeInOtherTab, recall, recallJson, remember } from '../browser/storage';
import type { Mark, Replies, SignedIn, Style, User } from '../generated/protocol';
import { language, t } from '../language/messages';
import { away, unlessAway } from './away';
import { fetchCatalogue } from './catalogue';
import { checkConnection, connection, type Fields, listen, type RequestType, reconnect, request } from './connection';
import { backedUpGuest, backUpGuest, dropBackUp } from './guest-cookie';
import { sendLook } from './looking';
import { offline, Refusal, refusalOf } from './refusal';
import { hasDeviceGames, route } from './routing';
import { server } from './server';
import { signInAndReturn } from './sign-in-redirect';
import { forgetChoices, noteUserChange } from './user-change';

const CONNECT_WITHIN_MS = 8000;

export const storedToken = (): string | null => recall('token') ?? recall('token', LEGACY);

/** What the page knows of its user without the server. */
type KnownAccount = Pick<SignedIn, 'account_key' | 'user' | 'style' | 'mark'>;

const knownAccount = () => (recall('name') ? recallJson<KnownAccount | null>('account', null) : null);

/** An account that has signed out, but may still have games to send. It has no token if it has been deleted. */
export interface Leaver {
  key: string;
  token: string | null;
}

export const leavers = () => recallJson<Leaver[]>('leavers', []);
export const setLeavers = (all: Leaver[]) => remember('leavers', all.length > 0 ? JSON.stringify(all) : null);

/** The key of the user's account, with which the device marks their games. Empty for a visitor. */
export const accountKey = signal(knownAccount()?.account_key ?? '');
/** The key of the guest whom this page has made, who gets the visitor's games until they sign out. */
export let newGuestKey = '';

/** Null when signed out; undefined until the server has said whose the stored token is, or is found to be away. */
export const user = signal<User | null | undefined>(storedToken() ? undefined : null);
/** What the server told at the latest sign-in. Null and undefined are as for `user`. */
export const atSignIn = signal<SignedIn | null | undefined>(undefined);
/** What the user has to do with classes. Unlike `atSignIn`, it follows their teachers' changes. */
export const roles = signal<Partial<Record<'teacher' | 'managed' | 'sheltered' | 'has_classes', boolean>>>({});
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
/** The token that this tab is signed in with. */
export const tokenInUse = signal<string | null>(null);

let lastDatabase = server.peek().database;
let lastSession = 0;
let retry = 0;
/** Counts attempts to sign in, so that one which has been overtaken gives up. */
let attempts = 0;
/** What the cookie was last told, so that a reconnection does not tell it again. */
let toldCookie = '';
let guestOnItsWay: Promise<void> | null = null;

export const timeZone = () => ({ utc_offset_min: -new Date().getTimezoneOffset() });

function show(account: KnownAccount | null): void {
  accountKey.value = account?.account_key ?? '';
  if (accountKey.peek() !== newGuestKey) newGuestKey = '';
  user.value = account?.user ?? null;
  ownMark.value = account?.mark ?? null;
  style.value = account?.style ?? STANDARD_STYLE;
}

function begin(signedIn: SignedIn | null): void {
  const { database } = server.peek();
  batch(() => {
    if (accountKey.peek() && database !== lastDatabase) {
      whySignedOut.value = t('The server has a different list of players now, so you are signed out.');
    }
    lastDatabase = database;
    show(signedIn);
    tokenInUse.value = signedIn?.token ?? null;
    atSignIn.value = signedIn;
    stars.value = signedIn?.stars ?? null;
    // A guest who comes back in a pupil's place must not hide why the card's sign-in ended.
    if (signedIn && !(signedIn.user.kind === 'guest' && recall('card'))) whySignedOut.value = null;
    session.value = ++lastSession;
  });
}

/** Shows whoever this browser last knew to be signed in. Another tab may have changed that. */
function showKnownAccount(): void {
  const known = knownAccount();
  const isNews = (known?.account_key ?? '') !== accountKey.peek();
  if (isNews) noteUserChange();
  batch(() => {
    if (isNews) tokenInUse.value = atSignIn.value = null;
    if (isNews || user.peek() === undefined) show(known);
  });
}

/** Stores the token that this connection is signed in with, such as one that has replaced the last. */
export function keepToken(token: string): void {
  if (token !== recall('token')) dropToken();
  tokenInUse.value = token;
  remember('token', token);
}

/** An earlier release's copy stays as long as the token does, for the tabs that are still open on that release. */
function dropToken(): void {
  if (recall('token', LEGACY) === recall('token')) remember('token', null, LEGACY);
  forget('token');
}

/** `isNew` is for an account that whoever is at the page has just made, and so takes their choices. */
function adopt(signedIn: SignedIn, isNew = false): SignedIn {
  const { token, user: account } = signedIn;
  const goesOn = recall('name') ? token === recall('token') : !recall('token') && token === storedToken();
  if (!isNew && (!goesOn || token !== (tokenInUse.peek() ?? token))) noteUserChange();
  attempts += 1;
  keepToken(token);
  // It tells other tabs of a guest who signs up, and stays until the server refuses the token.
  remember('name', account.name);
  if (recall('signing-up')?.trim() === account.name) forget('signing-up');
  if (toldCookie !== token + account.kind) (account.kind === 'guest' ? backUpGuest : dropBackUp)(token);
  toldCookie = token + account.kind;
  begin(signedIn);
  return signedIn;
}

/** The tokens that this browser has, the likeliest first. */
async function* tokens(): AsyncGenerator<string | null> {
  yield recall('token');
  yield recall('token', LEGACY);
  yield await backedUpGuest();
}

/** The token stays, as a ban may be lifted, guests let in again, or a newer backup restored. */
function noteRefused(token: string, why: Refusal): void {
  const isCard = recall('card') === accountKey.peek();
  // The player is told once, but a pupil in each tab, since every scan opens another.
  if (token !== recall('token') || !(isCard || recall('name'))) return;
  // The server cannot tell that a token which it no longer has was a card's, and so says to sign in again.
  whySignedOut.value =
    isCard && why.key === 'sign_in_ended'
      ? t('You are signed out. Your card may have stopped working, so ask your teacher.')
      : why.message;
  forget('name');
  noteUserChange();
}

/** Signs in with the token again, and so learns what has changed about its account. */
export async function resume(): Promise<void> {
  clearTimeout(retry);
  if (away.peek()) showKnownAccount();
  if (connection.peek() !== 'open') return;
  const attempt = ++attempts;
  const tried = new Set<string>();
  try {
    for await (const token of tokens()) {
      if (attempt !== attempts) return;
      if (!token || tried.has(token)) continue;
      tried.add(token);
      const answer = await request('auth.resume', { token, ...timeZone() }).catch(refusalOf);
      if (attempt !== attempts) return;
      if (!(answer instanceof Refusal)) return void adopt(answer);
      if (answer.code !== 'bad_credentials') throw answer;
      session.value = 0;
      noteRefused(token, answer);
    }
    if (attempt === attempts && connection.peek() === 'open') begin(null);
  } catch (caught) {
    const { retryAfterMs } = refusalOf(caught);
    if (attempt !== attempts) return;
    session.value = 0;
    retry = setTimeout(resume, retryAfterMs);
  }
}

export function startSession(): void {
  connection.subscribe((state) => {
    if (state === 'open') {
      sendLook();
      fetchCatalogue();
      resume();
    } else session.value = 0;
  });
  listen((event) => {
    // The event gives no reason, but the refusal of the token does.
    if (event.type === 'auth.signed_out') resume();
    else if (event.type === 'style.changed') style.value = event.style;
    else if (event.type === 'mark.changed') ownMark.value = event.mark;
    else if (event.type === 'account.roles') roles.value = event;
  });
  atSignIn.subscribe((signedIn) => {
    roles.value = signedIn ?? {};
  });
  away.subscribe((isAway) => isAway && showKnownAccount());
  effect(() => {
    const known = { account_key: accountKey.value, user: user.value, style: style.value, mark: ownMark.value };
    if (atSignIn.value) remember('account', JSON.stringify(known));
  });
  accountKey.subscribe((key) => forget(...OF_ONE_USER.filter((kept) => !recall(kept)?.startsWith(`${key} `))));
  onChangeInOtherTab('token', resume);
  onChangeInOtherTab('name', () => {
    if (away.peek() || recall('token') === tokenInUse.peek()) resume();
  });
  checkConnection();
}

/** Waits for something that comes with a connection, and rejects as offline if that takes too long. */
export function waitFor(awaited: ReadonlySignal<unknown>): Promise<void> {
  if (awaited.peek()) return Promise.resolve();
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      stop();
      reject(offline());
    }, CONNECT_WITHIN_MS);
    const stop = awaited.subscribe((ready) => {
      if (!ready) return;
      clearTimeout(timer);
      stop();
      resolve();
    });
  });
}

/** Waits out a blip. Only if it is `patient` does it go on waiting once the server is away. */
export const waitForSession = (patient = false): Promise<void> =>
  patient ? waitFor(session) : unlessAway(() => waitFor(session));

/** Unless someone is signed in, makes a guest, or where there are none waits for the player to sign in. */
export async function ensureUser(patient = false): Promise<void> {
  await waitForSession(patient);
  if (user.peek()) return;
  if (!server.peek().guests) {
    if ((await signInAndReturn()) && user.peek()) return waitFor(session);
    throw new Refusal('not_signed_in', t('Sign in first.'));
  }
  guestOnItsWay ??= request('auth.guest', { ...timeZone(), language })
    .then((guest) => {
      newGuestKey = guest.account_key;
      adopt(guest, true);
    })
    .finally(() => {
      guestOnItsWay = null;
    });
  await guestOnItsWay;
}

/** A request for which the server needs an account. It waits out a short loss of the connection. */
export const requestAsUser = <T extends RequestType>(type: T, fields: Fields<T>): Promise<Replies[T]> =>
  route(type, fields, ensureUser);

/** The same for a request that must make no guest. */
export const requestAsAnyone = <T extends RequestType>(type: T, fields: Fields<T>): Promise<Replies[T]> =>
  route(type, fields, () => waitForSession());

type SignInRequest = 'auth.register' | 'auth.login' | 'auth.recover' | 'auth.claim';

export async function signIn<T extends SignInRequest>(type: T, fields: Fields<T>): Promise<SignedIn> {
  await waitForSession();
  const guest = user.peek()?.kind === 'guest' && tokenInUse.peek();
  try {
    const signedIn = await request(type, { ...fields, ...timeZone() });
    // A guest who is left behind must not come back when this player signs out.
    if (guest && signedIn.user.kind !== 'guest' && guest !== signedIn.token) dropBackUp(guest);
    // A released pupil's account is the one that their card had, but no longer signs out by itself.
    forget('last-players', 'card');
    return adopt(signedIn, type === 'auth.register');
  } catch (caught) {
    // A failed sign-in signs the connection out, and a mistyped password must not cost a guest their seat.
    if (type !== 'auth.register') await resume();
    throw caught;
  }
}

/** Resolves to whether the server has revoked the token. It must not do so while games may still need the token. */
async function logOut(): Promise<boolean> {
  if (hasDeviceGames.peek()) return false;
  const answer = await requestAsAnyone('auth.logout', {}).catch(refusalOf);
  if (answer instanceof Refusal && answer.code !== 'offline') throw answer;
  return !(answer instanceof Refusal);
}

/** Signing out works without the server: the device sends the account's games later, and then revokes the token. */
export async function signOut<T extends 'auth.logout' | 'account.delete'>(type: T, fields: Fields<T>): Promise<void> {
  const key = accountKey.peek();
  const token = tokenInUse.peek() ?? storedToken();
  const isDeleting = type === 'account.delete';
  if (isDeleting) await waitForSession().then(() => request(type, fields));
  const isDone = isDeleting || (await logOut());
  if (!isDone || hasDeviceGames.peek()) setLeavers([...leavers(), { key, token: isDeleting ? null : token }]);
  forget('last-players', 'not-signed-out');
  // Another tab may have stored a newer token meanwhile, which must stay.
  if (recall('token') === token) {
    dropToken();
    forget('name', 'account');
  }
  session.value = 0;
  noteUserChange();
  forgetChoices();
  if (!isDone) {
    showKnownAccount();
    return reconnect();
  }
  if (token) await dropBackUp(token);
  await resume();
}
