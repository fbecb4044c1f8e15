// Keeps the page in the language of the settings, which a sign-in, another tab or another device may change.

import { effect } from '@preact/signals';
import { address } from '../browser/address';
import { user } from '../net/session';
import { settings } from '../settings/settings';
import type { Words } from './words';

declare const words: Words;

const [wantedAtLoad] = words.wanted();

/** It goes by what is stored, so that a reload cannot lead to another. */
const wantsAnotherLanguage = (): boolean => words.wanted()[0] !== wantedAtLoad;

/** The reload waits for a new screen or the home page, so that it costs no move and nothing that was typed. */
export function followLanguage(): void {
  let screen = address.peek().screen;
  effect(() => {
    const isSafe = address.value.screen !== screen || (!address.value.path && user.value);
    screen = address.value.screen;
    if (settings.value && isSafe) setTimeout(() => wantsAnotherLanguage() && location.reload());
  });
}
