// Writes the drawings, tunes and lessons in assets/ as C++ tables: node generate.mjs OUT_FILE

import { readFileSync, writeFileSync } from 'node:fs';

const read = (name) => JSON.parse(readFileSync(new URL(`../../../assets/${name}.json`, import.meta.url), 'utf8'));
const entriesOf = (name) => Object.entries(read(name));

const hex = (colour) => Number.parseInt(colour.slice(1), 16);
/** The desktop's id for the standard marks and sounds is empty. */
const rewardId = (name) => (name === 'standard' ? '' : name);

const layers = [
  ...entriesOf('art/icons').map(([name, path]) => [`icon/${name}`, path, 0, 0]),
  ...entriesOf('art/badges').map(([id, { colour, path }]) => [`badge/${id}`, path, hex(colour), 0]),
  ...entriesOf('art/portraits').flatMap(([level, parts]) =>
    parts.map(({ colour, path, width = 0 }) => [`portrait/${level}`, path, hex(colour), width]),
  ),
  ...entriesOf('art/marks').flatMap(([style, sides]) =>
    Object.entries(sides).flatMap(([side, paths]) =>
      paths.map((path) => [`mark/${rewardId(style)}/${side}`, path, 0, 0]),
    ),
  ),
];

const STEP = ['title', 'ask', 'done', 'x', 'o', 'goal', 'sentTo', 'boards', 'boardsAfter', 'line'];
const stepsById = read('lessons/steps');
const steps = entriesOf('lessons/lessons').flatMap(([variant, { about, steps }]) =>
  steps.map((id) => {
    if (!stepsById[id]) throw new Error(`The lesson of ${variant} has the step "${id}", which steps.json lacks.`);
    return [variant, about, ...STEP.map((part) => stepsById[id][part] ?? '')];
  }),
);

const cells = (list) => list.filter(Boolean).join(' ');
const layout = ({ board, launcher, missile }) => [board.join(''), cells([launcher]), cells([missile])];
const puzzleSteps = read('lessons/puzzle').map(({ title, ask, done, before, move, allowed, flight = [], after }) => [
  ...[title, ask, done, cells([move.slice(0, 2), move.slice(2)]), allowed, cells(flight)],
  ...[before, after].flatMap(layout),
]);

const notes = entriesOf('sound/tunes').flatMap(([tune, { notes, step, wave }]) =>
  notes.map((hertz, index) => [tune, wave, hertz, index * step, step]),
);
const effects = entriesOf('sound/effects').map(([name, noise]) => [
  name,
  ...['type', 'sharpness', 'from', 'to', 'seconds', 'volume'].map((part) => noise[part]),
]);
const partials = entriesOf('sound/sets').flatMap(([set, tones]) =>
  tones.map(({ wave = '', pitch, slidesTo = pitch, after = 0, lasts, volume }) => [
    rewardId(set),
    wave,
    pitch,
    slidesTo,
    after,
    lasts,
    volume,
  ]),
);

const { chords, bars } = read('sound/music');
/** The music until it repeats, as semitones, the beat that they start on, and the beats that they last. */
const music = Array.from({ length: chords.length * bars.length }, (_, bar) => {
  const chord = chords[bar % chords.length];
  const melody = [...bars[bar % bars.length]].flatMap((place, beat) =>
    place === '.' ? [] : [[chord[place], 8 * bar + beat, 4]],
  );
  return [[chord[0], 8 * bar, 8], ...melody];
}).flat();

const table = (type, name, rows) => `std::span<const ${type}> ${name}() {
    static constexpr ${type} kRows[] = {
${rows.map((row) => `        {${row.map((value) => JSON.stringify(value)).join(', ')}},`).join('\n')}
    };
    return kRows;
}`;

writeFileSync(
  process.argv[2],
  `#include "client/desktop/art/tables.hpp"
namespace noughts::desktop {
${table('ArtLayer', 'artLayers', layers)}
${table('LessonStep', 'lessonSteps', steps)}
${table('PuzzleStep', 'puzzleSteps', puzzleSteps)}
${table('TuneNote', 'tuneNotes', notes)}
${table('Partial', 'partials', partials)}
${table('Effect', 'effects', effects)}
${table('MusicNote', 'musicNotes', music)}
}
`,
);
