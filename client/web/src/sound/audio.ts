import { computed, effect, signal } from '@preact/signals';
import { settings } from '../settings/settings';

/** Null until the first gesture, because browsers start audio only from one. */
export const audio = signal<AudioContext | null>(null);

function wake(): void {
  if (!('AudioContext' in window)) return;
  audio.value ??= new AudioContext();
  if (audio.value.state !== 'running') audio.value.resume().catch(() => {});
}

for (const gesture of ['click', 'keyup']) addEventListener(gesture, wake, { capture: true });

/** From now on, music plays whenever the settings ask for it. */
export function startMusic(): void {
  const wanted = computed(() => settings.value.music);
  effect(() => {
    const context = wanted.value && audio.value;
    if (!context) return undefined;
    const playing = import('./music').then(
      ({ default: playMusic }) => playMusic(context),
      () => null,
    );
    return () => void playing.then((stop) => stop?.());
  });
}
