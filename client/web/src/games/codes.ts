// The codes of invitations and tournaments, which may be typed in any case and with any spacing.

/** Chinese keyboards may type full-width characters, and Arabic ones have their own digits. */
export const asPrinted = (typed: string): string =>
  typed.normalize('NFKC').replace(/[\u0660-\u0669\u06f0-\u06f9]/g, (digit) => String(digit.charCodeAt(0) % 16));

export const bare = (code: string): string =>
  asPrinted(code)
    .replace(/[^a-z\d]/gi, '')
    .toUpperCase();

export const sameCode = (one: string | null | undefined, another: string): boolean => bare(one ?? '') === bare(another);

/** An invitation's has eight characters. */
export const isTournamentCode = (code: string): boolean => bare(code).length === 9;

/** However its code was typed, a tournament has one address: `tournament/BCD-FGH-JKM`. */
export const tournamentPath = ({ code }: { code: string | null }): string =>
  `tournament/${bare(code ?? '').replace(/...(?!$)/g, '$&-')}`;
