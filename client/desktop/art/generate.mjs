// Writes the browser client's drawings, tunes and lessons as C++ tables: node generate.mjs OUT_FILE

import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const web = fileURLToPath(new URL('../../web/src/', import.meta.url));
const { build } = createRequire(web)('esbuild');

/** The tables that are taken from each module. */
const WANTED = {
  'achievements/drawings.ts': ['DRAWINGS'],
  'board/mark-shapes.ts': ['STANDARD', 'SHAPES'],
  'computer/portraits.ts': ['PORTRAITS'],
  'guide/lessons.ts': ['LESSONS'],
  'guide/puzzle-steps.ts': ['PUZZLE_STEPS'],
  'music.ts': ['CHORDS', 'BARS'],
  'puzzle/sounds.ts': ['EFFECTS'],
  'sounds.ts': ['TUNES', 'STANDARD_NOTE', 'NOTES'],
  'ui/icon.tsx': ['PATHS'],
};

/** Runs a module for its tables alone. Its imports are left out, since they need a page. */
async function tablesOf([file, names]) {
  const source = readFileSync(web + file, 'utf8').replace(/^import [^;]*;|^export /gm, '');
  const { outputFiles } = await build({
    stdin: { contents: `${source}\nexport { ${names} };`, loader: 'tsx' },
    format: 'esm',
    write: false,
  });
  return import(`data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`);
}

const from = Object.assign({}, ...(await Promise.all(Object.entries(WANTED).map(tablesOf))));

const INKS = { x: '#f9d070', o: '#a9c6f1', pink: '#df9bd0', green: '#a7e2af' };
const hex = (colour) => Number.parseInt(colour.slice(1), 16);
const strokes = (style, shapes) =>
  Object.entries(shapes).flatMap(([side, paths]) => paths.map((path) => [`mark/${style}/${side}`, path, 0, 0]));

const layers = [
  ...Object.entries(from.PATHS).map(([name, path]) => [`icon/${name}`, path, 0, 0]),
  ...[...from.DRAWINGS].map(([id, [ink, path]]) => [`badge/${id}`, path, hex(INKS[ink]), 0]),
  ...Object.entries(from.PORTRAITS).flatMap(([level, parts]) =>
    parts.map(([colour, path, width]) => [`portrait/${level}`, path, hex(colour), width ?? 0]),
  ),
  ...[['', from.STANDARD], ...from.SHAPES].flatMap(([style, shapes]) => strokes(style, shapes)),
];

const STEP = ['title', 'ask', 'done', 'x', 'o', 'goal', 'sentTo', 'boards', 'boardsAfter', 'line'];
const steps = from.LESSONS.flatMap(({ variant, about, steps }) =>
  steps.map((step) => [variant, about, ...STEP.map((part) => step[part] ?? '')]),
);

const cells = (list) => list.filter(Boolean).join(' ');
const layout = ({ board, launcher, missile }) => [board.join(''), cells([launcher]), cells([missile])];
const puzzleSteps = from.PUZZLE_STEPS.map(({ title, ask, done, before, move, allowed, flight = [], after }) => [
  ...[title, ask, done, cells([move.slice(0, 2), move.slice(2)]), allowed, cells(flight)],
  ...[before, after].flatMap(layout),
]);

const notes = Object.entries(from.TUNES).flatMap(([tune, { notes, step, wave }]) =>
  notes.map((hertz, index) => [tune, wave, hertz, index * step, step]),
);
const effects = Object.entries(from.EFFECTS).map(([name, noise]) => [
  name,
  ...['type', 'sharpness', 'from', 'to', 'seconds', 'volume'].map((part) => noise[part]),
]);
const partials = [['', from.STANDARD_NOTE], ...from.NOTES].flatMap(([set, tones]) =>
  tones.map(({ wave = '', pitch, slidesTo = pitch, after = 0, lasts, volume }) => [
    set,
    wave,
    pitch,
    slidesTo,
    after,
    lasts,
    volume,
  ]),
);

/** The music until it repeats, as semitones, the beat that they start on, and the beats that they last. */
const music = Array.from({ length: from.CHORDS.length * from.BARS.length }, (_, bar) => {
  const chord = from.CHORDS[bar % from.CHORDS.length];
  const melody = [...from.BARS[bar % from.BARS.length]].flatMap((place, beat) =>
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
