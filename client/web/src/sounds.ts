import { signal } from '@preact/signals';
import { recall, remember } from './storage';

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
} as const;

export const muted = signal(recall('muted') === 'yes');

export function toggleMute(): void {
  muted.value = !muted.value;
  remember('muted', muted.value ? 'yes' : null);
}

let audio: AudioContext | null = null;

// Browsers start audio only from a gesture.
for (const gesture of ['click', 'keyup']) {
  addEventListener(gesture, wakeAudio, { capture: true });
}

function wakeAudio(): void {
  if (!('AudioContext' in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== 'running') audio.resume().catch(() => {});
}

export function sound(name: keyof typeof TUNES): void {
  if (muted.peek() || audio?.state !== 'running') return;
  const { notes, step, wave } = TUNES[name];
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * step;
    const end = start + step * 1.8;
    const tone = new OscillatorNode(audio, { type: wave, frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start);
    volume.gain.linearRampToValueAtTime(0.2, start + 0.01);
    volume.gain.exponentialRampToValueAtTime(0.001, end);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
