import { tIn } from '../language/messages';

/** "3 won", for each way that games end. */
export const IN_WORDS = {
  wins: (count: number): string => tIn('a number of games', '{count, plural, one {# won} other {# won}}', { count }),
  draws: (count: number): string =>
    tIn('a number of games', '{count, plural, one {# drawn} other {# drawn}}', { count }),
  losses: (count: number): string =>
    tIn('a number of games', '{count, plural, one {# lost} other {# lost}}', { count }),
};
