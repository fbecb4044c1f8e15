import { style } from '../net/session';
import { settings } from '../settings/settings';
import { audio } from './audio';

/** Pitches in hertz, each `step` seconds after the last. */
const TUNES = {
  moveX: { notes: [587], step: 0.09, wave: 'triangle' },
  moveO: { notes: [440], step: 0.09, wave: 'triangle' },
  start: { notes: [440, 659], step: 0.11, wave: 'sine' },
  refused: { notes: [165, 131], step: 0.09, wave: 'triangle' },
  win: { notes: [523, 659, 784, 1047], step: 0.12, wave: 'triangle' },
  loss: { notes: [392, 330, 262], step: 0.18, wave: 'sine' },
  draw: { notes: [440, 523, 440], step: 0.15, wave: 'sine' },
  lowTime: { notes: [988, 988, 988], step: 0.1, wave: 'sine' },
  unlock: { notes: [784, 988, 1175, 1568, 1175, 1568], step: 0.08, wave: 'triangle' },
} as const;

/** One of the tones that make up a note. Pitches are multiples of the note's, and times of the tune's step. */
interface Tone {
  wave?: OscillatorType;
  pitch: number;
  slidesTo?: number;
  after?: number;
  lasts: number;
  volume: number;
}

const STANDARD_NOTE: Tone[] = [{ pitch: 1, lasts: 1.8, volume: 0.2 }];

/** What a note is made of in each sound set. */
const NOTES = new Map<string | null, Tone[]>([
  [
    'arcade',
    [
      { wave: 'square', pitch: 1, lasts: 0.9, volume: 0.08 },
      { wave: 'square', pitch: 2, after: 0.5, lasts: 1.6, volume: 0.07 },
    ],
  ],
  // A bell's overtones are not whole multiples, and the high ones die first.
  [
    'bells',
    [
      { wave: 'sine', pitch: 2, lasts: 12, volume: 0.12 },
      { wave: 'sine', pitch: 5.52, lasts: 5, volume: 0.04 },
      { wave: 'sine', pitch: 10.8, lasts: 2, volume: 0.02 },
    ],
  ],
  ['bubbles', [{ wave: 'sine', pitch: 0.6, slidesTo: 2.4, lasts: 1.2, volume: 0.3 }]],
]);

/** Most unlocks come with the end of a game, whose own tune goes first. */
export const AFTER_THE_RESULT_S = 0.7;

type TuneName = keyof typeof TUNES;

/** Milliseconds of shaking and of rest, in turn. */
const BUZZES: Record<TuneName, number[]> = {
  moveX: [12],
  moveO: [12],
  start: [60, 60, 60],
  refused: [40, 40, 40],
  win: [50, 50, 50, 50, 150],
  loss: [200],
  draw: [80, 80, 80],
  lowTime: [30, 70, 30, 70, 30],
  unlock: [],
};

/** Plays in the user's sound set, `delay` seconds from now, and shakes a device that can. */
export function sound(name: TuneName, delay = 0): void {
  const context = audible();
  if (context) playTune(context, name, style.peek().sounds, delay);
  buzz(BUZZES[name]);
}

/** Where to play, if sounds are wanted and can be heard. */
export function audible(): AudioContext | null {
  const context = audio.peek();
  return settings.peek().sound && context?.state === 'running' ? context : null;
}

export function buzz(pattern: number[]): void {
  // Before the first gesture a browser refuses, and logs an error.
  const mayShake = settings.peek().vibration && navigator.userActivation?.hasBeenActive;
  if (mayShake && pattern.length > 0) navigator.vibrate?.(pattern);
}

/** Lets a sound set be heard. It is asked for, so it plays when muted too. */
export function sampleSounds(set: string | null): void {
  const context = audio.peek();
  if (!context) return;
  playTune(context, 'moveX', set, 0.05);
  playTune(context, 'moveO', set, 0.45);
  playTune(context, 'win', set, 0.9);
}

function playTune(context: AudioContext, name: TuneName, set: string | null, delay: number): void {
  const { notes, step, wave } = TUNES[name];
  for (const [index, hertz] of notes.entries()) {
    for (const part of NOTES.get(set) ?? STANDARD_NOTE) {
      const start = context.currentTime + delay + (index + (part.after ?? 0)) * step;
      const end = start + part.lasts * step;
      const tone = new OscillatorNode(context, { type: part.wave ?? wave, frequency: hertz * part.pitch });
      if (part.slidesTo) {
        tone.frequency.setValueAtTime(hertz * part.pitch, start);
        tone.frequency.exponentialRampToValueAtTime(hertz * part.slidesTo, end);
      }
      const volume = new GainNode(context, { gain: 0 });
      volume.gain.setValueAtTime(0, start);
      volume.gain.linearRampToValueAtTime(part.volume, start + 0.01);
      volume.gain.exponentialRampToValueAtTime(0.001, end);
      tone.connect(volume).connect(context.destination);
      tone.start(start);
      tone.stop(end);
    }
  }
}
