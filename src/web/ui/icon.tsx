import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const PATHS = {
  back: 'M19 12H5m6-6-6 6 6 6',
  backspace: 'M9 5h11v14H9l-6-7zm3 4.5 5 5m0-5-5 5',
  ban: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM5.7 18.3 18.3 5.7',
  bulb: 'M9.5 21h5M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8z',
  calendar: 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5',
  chart: 'M5 20v-8m7 8V4m7 16V9',
  check: 'm5 12.5 4.5 4.5L19 7',
  chip: 'M6 6h12v12H6zm4-3v3m4-3v3m-4 12v3m4-3v3M3 10h3m-3 4h3m12-4h3m-3 4h3',
  close: 'm6 6 12 12M18 6 6 18',
  copy: 'M9 9h11v11H9zm-4 6H4V4h11v1',
  dice: 'M4 4h16v16H4zm4.5 4.5h.01M12 12h.01m3.49 3.5h.01',
  flag: 'M5 21V4h14l-3 4.5 3 4.5H5',
  link: 'm10 14 4-4m-3-3 2-2a4.2 4.2 0 0 1 6 6l-2 2M7 11l-2 2a4.2 4.2 0 0 0 6 6l2-2',
  lock: 'M5 11h14v10H5zm3 0V8a4 4 0 0 1 8 0v3',
  moon: 'M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z',
  paste: 'M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6m-6 4h6',
  pencil: 'm4 20 1-5L16 4l4 4L9 19zM13 7l4 4',
  people:
    'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7zM2 20a7 6 0 0 1 14 0m0-16a3.5 3.5 0 0 1 0 7m3 4a6 6 0 0 1 3 5',
  phone: 'M6 2h12v20H6zm5 16h2',
  plus: 'M12 5v14M5 12h14',
  print: 'M7 9V3h10v6M7 17H4V9h16v8h-3M7 14h10v7H7z',
  qr: 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h2v2m4-2v6h-6',
  redo: 'm16 4 5 5-5 5m5-5H10a5.5 5.5 0 0 0 0 11h4',
  shuffle: 'M4 8h15m-4-4 4 4-4 4m5 4H5m4-4-4 4 4 4',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8zm0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.4 1.4m11.2 11.2L19 19M5 19l1.4-1.4M17.6 6.4 19 5',
  trash: 'M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13',
  undo: 'M8 4 3 9l5 5M3 9h11a5.5 5.5 0 0 1 0 11h-4',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg
      class="icon"
      viewBox="0 0 24 24"
      width="1.15em"
      height="1.15em"
      fill="none"
      stroke="currentColor"
      stroke-width="2"
      stroke-linecap="round"
      stroke-linejoin="round"
      aria-hidden="true"
    >
      <path d={PATHS[name]} />
    </svg>
  );
}
