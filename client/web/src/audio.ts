import { signal } from '@preact/signals';

/** Null until the first gesture, because browsers start audio only from one. */
export const audio = signal<AudioContext | null>(null);

function wake(): void {
  if (!('AudioContext' in window)) return;
  audio.value ??= new AudioContext();
  if (audio.value.state !== 'running') audio.value.resume().catch(() => {});
}

for (const gesture of ['click', 'keyup']) addEventListener(gesture, wake, { capture: true });
