import { bare } from '../games/codes';

/** However its code was typed, a tournament has one address: `tournament/BCD-FGH-JKM`. */
export const tournamentPath = ({ code }: { code: string | null }): string =>
  `tournament/${bare(code ?? '').replace(/...(?!$)/g, '$&-')}`;
