// A music box that wanders over four chords, and rests while the page is out of sight.

/** C, A minor, F and G, in semitones from middle C. */
const CHORDS = [
  [0, 4, 7, 12, 16],
  [-3, 4, 9, 12, 16],
  [-7, 5, 9, 12, 17],
  [-5, 2, 7, 11, 14],
];
/** A bar's notes, as places in its chord. A dot is a rest. */
const BARS = ['1.2.3.2.', '3.21.2..', '1234.3..', '4.3.21..', '2.3.4.32'];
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
export function playMusic(context: AudioContext): () => void {
  const out = new GainNode(context, { gain: 0.05 });
  out.connect(context.destination);
  let bar = 0;
  let start = 0;

  function writeAhead(): void {
    if (document.hidden || start > context.currentTime + WRITTEN_AHEAD_S) return;
    start = Math.max(start, context.currentTime + 0.05);
    const chord = CHORDS[bar % CHORDS.length] ?? [];
    pluck(out, chord[0] ?? 0, start, BAR_S);
    for (const [beat, place] of [...(BARS[bar % BARS.length] ?? '')].entries()) {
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
