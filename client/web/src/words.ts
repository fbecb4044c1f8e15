// Numbers and dates as a player reads them.

export const figure = (number: number): string => number.toLocaleString('en');

/** "1 game", "1,200 games". */
export const counted = (number: number, noun: string, plural = `${noun}s`): string =>
  `${figure(number)} ${number === 1 ? noun : plural}`;

export const day = (timestamp: string): string => new Date(timestamp).toLocaleDateString('en', { dateStyle: 'medium' });

export const dayAndTime = (timestamp: string): string =>
  new Date(timestamp).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
