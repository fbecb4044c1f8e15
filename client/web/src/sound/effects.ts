// The launcher and the missile are no tunes, but noise through a filter that sweeps from one pitch to another.

import { audible, buzz } from './tunes';

const EFFECTS = {
  rise: { type: 'bandpass', sharpness: 14, from: 180, to: 720, seconds: 0.4, volume: 2.2 },
  fly: { type: 'bandpass', sharpness: 2, from: 2200, to: 700, seconds: 0.25, volume: 0.4 },
  blast: { type: 'lowpass', sharpness: 1, from: 1600, to: 60, seconds: 0.7, volume: 0.8 },
} as const;

export type Effect = keyof typeof EFFECTS;

export function playEffect(effect: Effect): void {
  if (effect === 'blast') buzz([90]);
  const context = audible();
  if (!context) return;
  const { type, sharpness, from, to, seconds, volume } = EFFECTS[effect];
  const { currentTime: start, sampleRate } = context;
  const buffer = new AudioBuffer({ length: Math.ceil(seconds * sampleRate), sampleRate });
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => Math.random() * 2 - 1),
    0,
  );
  const noise = new AudioBufferSourceNode(context, { buffer });
  const filter = new BiquadFilterNode(context, { type, Q: sharpness });
  filter.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.02)
    .exponentialRampToValueAtTime(volume / 50, start + seconds);
  noise.connect(filter).connect(loudness).connect(context.destination);
  noise.start();
}
