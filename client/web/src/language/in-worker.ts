// Messages for the service worker, which has no page. The build puts `words` and all its languages before this code.

import { localeOf, lookUp, showIn } from './looking-up';
import type { Words } from './words';

declare const words: Words;

export const { language } = words;
export const locale = localeOf(language);
export const direction = words.all.find(([tag]) => tag === language)?.[2] as NotificationDirection;
export const t = (text: string, values?: Record<string, string>): string => lookUp(text, values) ?? text;

showIn(locale, direction === 'rtl');
