/** The global `words`, which a language's built files fill. */
export interface Words {
  language: string;
  /** By `idOf`. English has only those with arguments. */
  messages: Record<string, string | ((values: Record<string, string | number>) => string)>;
  /** How an argument stands in a message. */
  show(value: string | number): string;
}
