import { translated } from './messages';

// as is: the server's names for those whom it does not name, which nobody can register
const STAND_INS = ['Deleted player', 'Removed player', 'A pupil'];

/** A player's name that comes without their kind, as in a tournament's pairings. Requests take the original. */
export const shownName = (name: string): string => (STAND_INS.includes(name) ? translated(name) : name);
