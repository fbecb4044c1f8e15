// A music box that wanders over four chords, and rests while the page is out of sight.

import { bars, chords } from 'assets/sound/music.json';

const BEAT_S = 0.34;
const BAR_S = 8 * BEAT_S;
const WRITTEN_AHEAD_S = 1;

function pluck(out: GainNode, semitones: number, start: number, seconds: number): void {
  const tone = new OscillatorNode(out.context, { frequency: 261.63 * 2 ** (semitones / 12) });
  const volume = new GainNode(out.context, { gain: 0 });
  volume.gain.setValueAtTime(0, start);
  volume.gain.linearRampToValueAtTime(1, start + 0.02);
  volume.gain.exponentialRampToValueAtTime(0.01, start + seconds);
  tone.connect(volume).connect(out);
  tone.start(start);
  tone.stop(start + seconds);
}

/** Plays until the returned function is called. */
export default function playMusic(context: AudioContext): () => void {
  const out = new GainNode(context, { gain: 0.05 });
  out.connect(context.destination);
  let bar = 0;
  let start = 0;

  function writeAhead(): void {
    if (document.hidden || start > context.currentTime + WRITTEN_AHEAD_S) return;
    start = Math.max(start, context.currentTime + 0.05);
    const chord = chords[bar % chords.length] ?? [];
    pluck(out, chord[0] ?? 0, start, BAR_S);
    for (const [beat, place] of [...(bars[bar % bars.length] ?? '')].entries()) {
      const note = chord[Number(place)];
      if (note !== undefined) pluck(out, note, start + beat * BEAT_S, 4 * BEAT_S);
    }
    bar += 1;
    start += BAR_S;
  }

  writeAhead();
  const timer = setInterval(writeAhead, (WRITTEN_AHEAD_S * 1000) / 2);
  return () => {
    clearInterval(timer);
    out.disconnect();
  };
}
