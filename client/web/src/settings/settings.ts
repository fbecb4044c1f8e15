// The account's settings. A change applies at once, and is sent when there is an account and a connection.

import { effect, signal } from '@preact/signals';
import { onChangeInOtherTab, recallJson, remember } from '../browser/storage';
import type { Settings } from '../generated/protocol';
import { listen, request } from '../net/connection';
import { atSignIn, session, user } from '../net/session';

const STANDARD: Settings = {
  sound: true,
  music: false,
  vibration: true,
  theme: 'system',
  emotes: true,
  custom_marks: false,
  challenges: 'everyone',
  language: '',
};

const lastShown = (): Settings => ({ ...STANDARD, ...recallJson('settings', {}) });
const unsent = () => recallJson<Partial<Settings>>('unsent-settings', {});

export const settings = signal(lastShown());

function show(stored: Settings): void {
  settings.value = { ...stored, ...unsent() };
  remember('settings', JSON.stringify(settings.peek()));
}

async function send(): Promise<void> {
  const changes = unsent();
  if (!user.peek() || !session.peek() || Object.keys(changes).length === 0) return;
  try {
    await request('settings.set', changes);
    if (JSON.stringify(changes) === JSON.stringify(unsent())) remember('unsent-settings', null);
  } catch {
    // They stay unsent, for the next sign-in.
  }
}

export function changeSettings(change: Partial<Settings>): void {
  remember('unsent-settings', JSON.stringify({ ...unsent(), ...change }));
  show(settings.peek());
  send();
}

/** Turns sound and music off, or back to what they were. */
export function toggleMute(): void {
  const { sound, music } = settings.peek();
  const loud = sound || music;
  changeSettings(loud ? { sound: false, music: false } : recallJson('before-muting', { sound: true }));
  remember('before-muting', loud ? JSON.stringify({ sound, music }) : null);
}

atSignIn.subscribe((account) => {
  if (account === undefined) return;
  show(account?.settings ?? STANDARD);
  send();
});

listen((event) => event.type === 'settings.changed' && show(event.settings));

onChangeInOtherTab('settings', () => {
  settings.value = lastShown();
});

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function paint(): void {
  const { theme } = settings.value;
  document.documentElement.dataset.theme = theme !== 'system' ? theme : systemIsDark.matches ? 'dark' : 'light';
}

effect(paint);
systemIsDark.addEventListener('change', paint);
