import { address, readdress, withQuery } from '../browser/address';

/** The index of the step that the address names, so that a reload and Back return to it. */
export function stepInAddress(count: number): number {
  const step = Number.parseInt(address.peek().query.get('step') ?? '', 10) || 1;
  return Math.max(1, Math.min(count, step)) - 1;
}

export function keepStep(index: number): void {
  readdress(withQuery(address.peek().path, { step: index > 0 ? String(index + 1) : null }));
}
