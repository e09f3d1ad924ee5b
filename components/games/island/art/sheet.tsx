import type { Sheet, SpriteArt } from '@/components/stage/sprite-art';
import { INK, PAPER } from './palette';

const pen = { stroke: INK, strokeWidth: 3.5, strokeLinejoin: 'round', strokeLinecap: 'round' } as const;
const sprite = (name: string, art: SpriteArt['art']): SpriteArt => ({
  id: `island-${name}`,
  size: 1,
  art: <g {...pen}>{art}</g>,
});

/** Roofs and flags take their owner's colour. */
export const SPRITES = {
  town: sprite(
    'town',
    <>
      <ellipse cy={30} rx={50} ry={13} fill={INK} opacity={0.22} stroke="none" />
      <path d="M-13 26V-14H13V26ZM-42 28V4H-13V28ZM13 28V0H42V28Z" fill={PAPER} />
      <path d="M-47 5-37-13H-13V5ZM47 1 37-17H13V1ZM-19-13 0-42 19-13Z" fill="currentColor" />
      <path d="M-13 26V32H13V26" fill={PAPER} />
      <path
        d="M-5 32V19a5 5 0 0 1 10 0V32ZM-2-4h4v6h-4ZM-30 13h5v5h-5ZM25 10h5v6h-5Z"
        fill={INK}
        strokeWidth={2}
      />
    </>,
  ),
  fort: sprite(
    'fort',
    <>
      <ellipse cy={32} rx={50} ry={12} fill={INK} opacity={0.22} stroke="none" />
      <path d="M0-14V-48" />
      <path d="M0-48 24-39 0-30Z" fill="currentColor" />
      <path d="M-26 32V-12h10v7h11v-7h10v7h11v-7h10V32Z" fill="#cfc8bb" />
      <path d="M-46 34V-26h8v7h7v-7h8V34ZM46 34V-26h-8v7h-7v-7h-8V34Z" fill="currentColor" />
      <path d="M-8 32V17a8 8 0 0 1 16 0V32Z" fill={INK} strokeWidth={2} />
    </>,
  ),
  wagon: sprite(
    'wagon',
    <>
      <path d="M-38 8C-50-40-20-36 0-31 20-36 50-40 38 8Z" fill="currentColor" />
      <path d="M-42 8H42L36 24H-36Z" fill="#b98a4e" />
      {[-22, 22].map((x) => (
        <g key={x} transform={`translate(${x} 28)`}>
          <circle r={13} fill={PAPER} />
          <path d="M-12 0H12M0-12V12" strokeWidth={2.5} />
        </g>
      ))}
    </>,
  ),
  peak: sprite(
    'peak',
    <>
      <path d="M-48 30-22-12-12 0 8-36 48 30" fill="#e9dcc0" />
      <path d="M8-36 4-8 14 6 8 30H48ZM-22-12-24 10-16 30H-6Z" fill="#8d7759" stroke="none" opacity={0.75} />
    </>,
  ),
  pines: sprite(
    'pines',
    <>
      <path d="M-20 22V34M18 26V40" />
      <path d="M-20-34-6-6H-12L0 22H-40L-28-6H-34Z" fill="#6c9a62" />
      <path d="M18-22 31 3H26L37 28H-1L10 3H5Z" fill="#4f8257" />
    </>,
  ),
  grove: sprite(
    'grove',
    <>
      <path d="M-16 10V32M22 16V36" />
      <path d="M-30 12C-48 6-42-14-30-14-30-36-2-36-2-14 10-14 14 8-2 12Z" fill="#93b462" />
      <path d="M12 20C-2 16 2 0 12 0 12-18 34-18 34 0 44 2 46 16 32 20Z" fill="#7aa35a" />
    </>,
  ),
  wave: sprite(
    'wave',
    <path
      d="M-45 0q15 4 22-12 8 16 23 12 15 4 22-12 8 16 23 12M-22 18q15 4 22-10 8 14 22 10"
      fill="none"
      stroke="#d8f1ea"
      strokeWidth={4}
    />,
  ),
  ship: sprite(
    'ship',
    <g strokeWidth={2}>
      <path d="M-12 20V-44M16 20V-32M30 16 48 6" />
      <path d="M-40 10H-24L-20 18H36Q30 36 16 36H-26Q-38 28-40 10Z" fill="#9a6537" />
      <path d="M-28-34H2Q10-14 2 10H-28Q-20-14-28-34ZM7-24H28Q36-8 28 10H7Q13-8 7-24Z" fill={PAPER} />
      <path d="M-12-46-28-42-12-38Z" fill="#bd2630" />
      <path d="M-48 38q8 5 16 0t16 0 16 0 16 0 16 0 16 0" fill="none" stroke="#d8f1ea" />
    </g>,
  ),
  serpent: sprite(
    'serpent',
    <g strokeWidth={2} fill="#5fae8e">
      <path d="M-48 20C-46 6-42 4-46-6-34 0-36 12-38 20ZM-30 20C-30-10 4-10 4 20H-7C-7 4-19 4-19 20ZM12 20C18 0 6-28 28-28L48-20 36-16 44-10 28-13C24-4 30 8 25 20Z" />
      <path d="M29-22h.1" strokeWidth={4} />
      <path d="M-50 22q7 4 14 0t14 0 14 0 14 0 14 0 14 0" fill="none" stroke="#d8f1ea" />
    </g>,
  ),
  rose: sprite(
    'rose',
    <g strokeWidth={1.2}>
      <circle r={31} fill="none" stroke={PAPER} strokeWidth={2} />
      <circle r={26} fill="none" stroke={PAPER} strokeDasharray="1 4" strokeWidth={3} strokeLinecap="butt" />
      {[45, 135, 225, 315, 90, 180, 270, 0].map((angle) => (
        <g key={angle} transform={`rotate(${angle}) scale(${angle % 90 ? 0.65 : 1})`}>
          <path d="M0 0-8-8 0-48Z" fill={PAPER} />
          <path d="M0 0 8-8 0-48Z" fill={angle ? '#c8963e' : '#bd2630'} />
        </g>
      ))}
    </g>,
  ),
  anchor: sprite(
    'anchor',
    <g fill="none" stroke="currentColor" strokeWidth={10}>
      <circle cy={-32} r={10} />
      <path d="M0-20V42M-18-8H18M-36 12Q-32 40 0 42 32 40 36 12" />
    </g>,
  ),
  swords: sprite(
    'swords',
    <>
      {[-45, 45].map((angle) => (
        <g key={angle} transform={`rotate(${angle})`} strokeWidth={4}>
          <path d="M-7 22V-40L0-54 7-40V22Z" fill="#fff" />
          <path d="M-17 22H17V30H5V48H-5V30H-17Z" fill="#e3b04b" />
        </g>
      ))}
    </>,
  ),
};

export const sheet: Sheet = { id: 'island-art', paints: null, sprites: Object.values(SPRITES) };
