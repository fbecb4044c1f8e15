import { bare } from '../games/codes';

export type Tab = '' | 'tournaments' | 'pupils' | 'add' | 'progress' | 'cards' | 'settings';

export const classPath = (id: string, tab: Tab = ''): string => (tab ? `class/${id}/${tab}` : `class/${id}`);

/** A card's code has the same length. */
export const isClassCode = (code: string): boolean => bare(code).length === 12;

export const joinClassPath = (code: string): string => `join-class/${code}`;

/** The code follows `#`, so that it reaches no proxy's log. */
export const cardPath = (code: string): string => `card#${code}`;
