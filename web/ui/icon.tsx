import type { VNode } from 'preact';
import { classes } from '../lib/classes.ts';

const RING = 'M3 12a9 9 0 1 0 18 0 9 9 0 1 0-18 0';

/** Strokes on a grid of 24. */
const PATHS = {
  alert: 'M12 3.5 21.5 20h-19zM12 10v4.5M12 17.2v.1',
  back: 'M19 12H5M11 6l-6 6 6 6',
  bell: 'M4.5 17.5h15L18 15v-5a6 6 0 0 0-12 0v5zM10 20.5h4',
  book: 'M12 6.5C10 5 7 4.5 3 5v13c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5v13',
  briefcase:
    'M5 7.5h14a2 2 0 0 1 2 2V18a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2V9.5a2 2 0 0 1 2-2M9 7.5v-3h6v3M3 13h18M12 12v2.5',
  car: 'M5 16.5H2.5v-4l2-1L7 7h8l3.5 4.5 3 1v4H19M9 16.5h6M5 16.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M15 16.5a2 2 0 1 0 4 0 2 2 0 1 0-4 0M4.5 11.5h14M11 7v4.5',
  chart: 'M4 20h16M7 16v-5M12 16V5M17 16V8',
  check: 'm5 12.5 4.5 4.5L19 7.5',
  clock: `${RING}M12 7v5l3 2`,
  close: 'M6 6l12 12M18 6 6 18',
  columns: 'M4 5h6.5v14H4zM13.5 5H20v14h-6.5z',
  copy: 'M9 9h11v11H9zM5.5 15H4V4h11v1.5',
  down: 'm6 9.5 6 6 6-6',
  download: 'M12 4v11M7 10.5l5 5 5-5M5 20h14',
  edit: 'm4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  external: 'M14 4h6v6M20 4l-9 9M18 14v6H4V6h6',
  feed: 'M5 4.5A14.5 14.5 0 0 1 19.5 19M5 11a8 8 0 0 1 8 8M5.5 18.5h.1',
  file: 'M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6',
  filter: 'M4 7h9M17 7h3M4 17h3M11 17h9M13 7a2 2 0 1 0 4 0 2 2 0 1 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  flower: 'M12 21v-8M7 4l2.5 2L12 3l2.5 3L17 4v4a5 5 0 0 1-10 0zM12 21c0-3 3-5 6-5 0 3-3 5-6 5',
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  grid: 'M4 4h6.5v6.5H4zM13.5 4H20v6.5h-6.5zM4 13.5h6.5V20H4zM13.5 13.5H20V20h-6.5z',
  help: `${RING}M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3c-.7.4-1 .9-1 1.7M12 16.7v.1`,
  home: 'm3 11.5 9-7.5 9 7.5M5.5 9.5V20h13V9.5M10 20v-6h4v6',
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  laptop: 'M5 5.5h14v10H5zM5 15.5l-2.5 3h19l-2.5-3',
  layers: 'm12 3.5 9 5-9 5-9-5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5',
  lock: 'M5 11h14v9.5H5zM8 11V8a4 4 0 0 1 8 0v3',
  menu: 'M4 7h16M4 12h16M4 17h16',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5',
  next: 'm9.5 6 6 6-6 6',
  pin: 'M12 21c-4.5-4.5-7-7.5-7-11a7 7 0 0 1 14 0c0 3.5-2.5 6.5-7 11M10 10a2 2 0 1 0 4 0 2 2 0 1 0-4 0',
  play: 'M7 4.5v15L19 12z',
  plus: 'M12 5v14M5 12h14',
  previous: 'm14.5 6-6 6 6 6',
  refresh: 'M20 4v5h-5M19.5 9A8 8 0 1 0 20 13',
  rows: 'M4 5h16v14H4zM4 10h16M4 14.5h16M9 5v14',
  search: 'M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5 20 20',
  sparkle: 'M11 4c.7 5 3 7.3 8 8-5 .7-7.3 3-8 8-.7-5-3-7.3-8-8 5-.7 7.3-3 8-8M19 3v4M17 5h4',
  stop: 'M6 6h12v12H6z',
  sun: 'M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
  tag: 'M3.5 3.5h8l9 9-8 8-9-9zM8 8h.1',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5',
  trend: 'm3 17 6-6 4 4 8-8M15 7h6v6',
  up: 'm6 14.5 6-6 6 6',
  upload: 'M12 16V5M7 9.5l5-5 5 5M5 20h14',
  user: 'M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M4.5 20.5c1-7 14-7 15 0',
};

export type IconName = keyof typeof PATHS;

const MIRRORED: IconName[] = ['back', 'next', 'previous', 'external'];

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={classes('icon', MIRRORED.includes(name) && 'mirrored')} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
