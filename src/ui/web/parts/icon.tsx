/** Strokes on a 24 by 24 grid. */
const PATHS = {
  back: 'M14.5 5l-7 7 7 7',
  next: 'M9.5 5l7 7-7 7',
  close: 'M6 6l12 12M18 6L6 18',
  pause: 'M9 5v14M15 5v14',
  play: 'M8 5l11 7-11 7z',
  restart: 'M5 12a7 7 0 1 0 2.3-5.2M6.5 3v4.5H11',
  hint: 'M9.5 20.5h5M9.5 17v-1.5a6 6 0 1 1 5 0V17z',
  odds: 'M18 5L6 19M7.5 5.5a2 2 0 1 0 .01 0M16.5 14.5a2 2 0 1 0 .01 0',
  flag: 'M7 21V4l11 4.5L7 13',
  dig: 'M19 5l-8 8M16.5 2.5l5 5M8 10l6 6-3 3c-2 2-5 1.5-7 1-.5-2-1-5 1-7z',
  clock: 'M12 4a8.5 8.5 0 1 0 .01 0M12 8v4.5l3 2',
  book: 'M12 7c-2-1.7-5-2-8-1.5v13c3-.5 6-.2 8 1.5 2-1.7 5-2 8-1.5v-13c-3-.5-6-.2-8 1.5zv13',
  check: 'M5 12.5l4.5 4.5L19 7.5',
  chart: 'M5 20v-7M12 20V4M19 20V9',
  settings: 'M4 8h8M18 8h2M4 16h2M12 16h8M15 5.5a2.5 2.5 0 1 0 .01 0M9 13.5a2.5 2.5 0 1 0 .01 0',
  people:
    'M9 4.5a3.5 3.5 0 1 0 .01 0M3 20c0-7 12-7 12 0M16 5a3.3 3.3 0 0 1 0 6M18 15c2 .7 3 2.5 3 5',
  trophy:
    'M8 4h8v6a4 4 0 0 1-8 0zM8 6H4.5c0 3 1.5 4.5 3.5 4.5M16 6h3.5c0 3-1.5 4.5-3.5 4.5M12 14v6M8.5 20h7',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
