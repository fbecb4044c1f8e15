import type { Slot } from '../generated/protocol';

/** What a reward can change, as players call it. */
export const SLOTS: Record<Slot, string> = { board: 'Board', marks: 'Marks', sounds: 'Sounds' };
