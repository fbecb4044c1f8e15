// The puzzle's sound effects: noise through a filter that sweeps from one pitch to another.

import EFFECTS from 'assets/sound/effects.json';
import { audible, vibrate } from './tunes';

export type Effect = keyof typeof EFFECTS;

export function playEffect(effect: Effect): void {
  if (effect === 'blast') vibrate([90]);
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
  const filter = new BiquadFilterNode(context, { type: type as BiquadFilterType, Q: sharpness });
  filter.frequency.setValueAtTime(from, start).exponentialRampToValueAtTime(to, start + seconds);
  const loudness = new GainNode(context, { gain: 0 });
  loudness.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(volume, start + 0.02)
    .exponentialRampToValueAtTime(volume / 50, start + seconds);
  noise.connect(filter).connect(loudness).connect(context.destination);
  noise.start();
}
