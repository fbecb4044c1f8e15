import { recall } from '../browser/storage';
import { t } from '../language/messages';

export const LEVELS = [
  { level: 'easy', name: t('Easy'), about: t('It plays anywhere at all.') },
  { level: 'medium', name: t('Medium'), about: t('It plays well, but makes mistakes.') },
  { level: 'hard', name: t('Hard'), about: t('It plays as well as it can.') },
] as const;

/** The level last picked in this browser. */
export const usualLevel = () => LEVELS.find(({ level }) => level === recall('level')) ?? LEVELS[1];
