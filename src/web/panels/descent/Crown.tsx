import '../../styles/crowns.css';
import type { JSX } from 'preact';

/** Three points, five points, and an arch. */
const OUTLINES = [
  'M8 32 3 11l12 9 9-15 9 15 12-9-5 21z',
  'M8 32 3 14l8 6 2-11 6 9 5-13 5 13 6-9 2 11 8-6-5 18z',
  'M8 32C-3 16 12 8 21 15l-3-5 6-6 6 6-3 5c9-7 24 1 13 17z',
];
const JEWELS = ['#4fb8ff', '#3fdc8c', '#ff4f6a'];

interface Props {
  /** Its place in the hoard, which gives it its shape and its jewel. */
  readonly option: number;
  /** One that is `safe` is drawn as a bright outline, and one that is `far` as a dim one. */
  readonly look?: 'worn' | 'safe' | 'far';
}

export function CrownPicture({ option, look = 'worn' }: Props): JSX.Element {
  const sort = option % OUTLINES.length;
  return (
    <svg class={`crown ${look}`} viewBox="0 0 48 42" style={{ '--jewel': JEWELS[sort] }} aria-hidden="true">
      <path class="metal" d={OUTLINES[sort]} />
      <path class="shade" d="M24 8v24h15l2-8q-9 3-13-5z" />
      <rect class="metal" x="6" y="31" width="36" height="8" rx="2" />
      <path class="jewel" d="m24 17 5 6-5 6-5-6zM13 33l2 2-2 2-2-2zm11 0 2 2-2 2-2-2zm11 0 2 2-2 2-2-2z" />
      <path class="glint" d="m24 18.5v4.5h-3.7z" />
    </svg>
  );
}
