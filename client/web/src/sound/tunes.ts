import SETS from 'assets/sound/sets.json';
import TUNES from 'assets/sound/tunes.json';
import { style } from '../net/session';
import { settings } from '../settings/settings';
import { audio } from './audio';

/** One of the tones that make up a note. Pitches are multiples of the note's, and times of the tune's step. */
interface Tone {
  wave?: string;
  pitch: number;
  slidesTo?: number;
  after?: number;
  lasts: number;
  volume: number;
}

/** Most unlocks come with the end of a game, whose own tune goes first. */
export const AFTER_THE_RESULT_S = 0.7;

type TuneName = keyof typeof TUNES;

/** Plays in the user's sound set, `delay` seconds from now, and shakes a device that can. */
export function sound(name: TuneName, delay = 0): void {
  const context = audible();
  if (context) playTune(context, name, style.peek().sounds, delay);
  vibrate(TUNES[name].vibration);
}

/** Where to play, if sounds are wanted and can be heard. */
export function audible(): AudioContext | null {
  const context = audio.peek();
  return settings.peek().sound && context?.state === 'running' ? context : null;
}

export function vibrate(pattern: number[]): void {
  // Before the first gesture a browser refuses, and logs an error.
  const mayVibrate = settings.peek().vibration && navigator.userActivation?.hasBeenActive;
  if (mayVibrate && pattern.length > 0) navigator.vibrate?.(pattern);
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
  const tones: Tone[] = Object.entries(SETS).find(([id]) => id === set)?.[1] ?? SETS.standard;
  for (const [index, hertz] of notes.entries()) {
    for (const part of tones) {
      const start = context.currentTime + delay + (index + (part.after ?? 0)) * step;
      const end = start + part.lasts * step;
      const type = (part.wave ?? wave) as OscillatorType;
      const tone = new OscillatorNode(context, { type, frequency: hertz * part.pitch });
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
