const SPEAKER = 'M4 9.5v5h3.5L12 19V5L7.5 9.5z';

const PATHS = {
  again: 'M19 12a7 7 0 1 1-2.5-5.4M17.5 3v4.5H13',
  back: 'M14.5 6l-6 6 6 6',
  block: 'M12 3.5a8.5 8.5 0 1 0 .01 0M6 6l12 12',
  book: 'M12 6.5C9 4 5 4.5 3 5v14c2-.5 6-1 9 1.5 3-2.5 7-2 9-1.5V5c-2-.5-6-1-9 1.5v14',
  bulb: 'M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4',
  chart: 'M4 4v16h16M8 15l4-6 3 3 5-7',
  close: 'M7 7l10 10M17 7L7 17',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  device: 'M3 6h18v12H3zM6.5 10.5l3 3m0-3l-3 3M16 10.3a1.7 1.7 0 1 0 .01 0',
  equal: 'M6 9h12M6 15h12',
  eye: 'M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 9.5a2.5 2.5 0 1 0 .01 0',
  first: 'M17 6l-6 6 6 6M7 6v12',
  flag: 'M6 21V4h12l-3 4.5 3 4.5H6',
  forward: 'M9.5 6l6 6-6 6',
  gift: 'M4 9h16v4H4zM6 13v8h12v-8M12 9v12M12 9C4 9 8 0 12 9c4-9 8 0 0 0',
  globe: 'M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18',
  ladder: 'M7 3v18M17 3v18M7 7h10M7 12h10M7 17h10',
  last: 'M7 6l6 6-6 6M17 6v12',
  lock: 'M5.5 11h13v9h-13zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  medal: 'M12 9a6 6 0 1 0 .01 0M9 9.5L6 3h4l2 4 2-4h4l-3 6.5M12 15h.01',
  muted: `${SPEAKER}M16 9.5l5 5m0-5l-5 5`,
  pause: 'M8.5 5v14M15.5 5v14',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4',
  person: 'M12 4a4 4 0 1 0 .01 0M5 20c1-6 13-6 14 0',
  play: 'M8 5l11 7-11 7z',
  robot: 'M4 8h16v12H4zM12 8V4M9 12.5v1M15 12.5v1M10 17h4',
  rocket:
    'M20.5 3.5C14 3.5 10 7 7.5 13l3.5 3.5c6-2.5 9.5-6.5 9.5-13M9.5 9H6l-3 4h4.5M15 14.5V18l-4 3v-4.5M6.5 17.5l-3 3M15 9h.01',
  save: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  search: 'M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L20 20',
  send: 'M21 3L3 10l7 4 4 7zM10 14l5-5',
  sliders: 'M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0M9.5 14.5a2.5 2.5 0 1 0 .01 0',
  smile: 'M12 3a9 9 0 1 0 .01 0M9 9.5v.5M15 9.5v.5M8 14q4 4.5 8 0',
  sound: `${SPEAKER}M15.5 9q2.5 3 0 6M18.5 6.5q4.5 5.5 0 11`,
  star: 'M12 3.5l2.6 5.5 6 .8-4.4 4.2 1.1 6-5.3-2.9L6.7 20l1.1-6-4.4-4.2 6-.8z',
  swords: 'M4 4l16 16M20 4L4 20M14 19l5-5M5 14l5 5',
  tick: 'M5 13l5 5 9-11',
  undo: 'M8.5 4.5L4 9l4.5 4.5M4 9h10a5.5 5.5 0 0 1 0 11h-4',
  trophy: 'M7 4h10v6a5 5 0 0 1-10 0zM7 6H3q0 5.5 4.5 6M17 6h4q0 5.5-4.5 6M12 15v5M8 20h8',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
