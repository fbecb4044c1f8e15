import { recall } from '../browser/storage';

export const LEVELS = [
  { level: 'easy', name: 'Easy', about: 'It plays anywhere at all.' },
  { level: 'medium', name: 'Medium', about: 'It plays well, but makes mistakes.' },
  { level: 'hard', name: 'Hard', about: 'It plays as well as it can.' },
] as const;

/** The level last picked in this browser. */
export const usualLevel = () => LEVELS.find(({ level }) => level === recall('level')) ?? LEVELS[1];
