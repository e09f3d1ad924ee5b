import { at } from '@/game/island/at';
import { HUMAN, type State } from '@/game/island/state';

export const INK = '#33261a';
export const PAPER = '#fbf3dc';
/** Green means selected, so no seat has it. */
export const GREEN = { light: '#a9f0a0', dark: '#17702f' };

interface Banner {
  name: string;
  colour: string;
  /** For the dark panels. */
  bright: string;
  /** An outline about 2 across, so that shape too tells the seats apart. */
  shape: string;
}

const BANNERS: Banner[] = [
  { name: 'You', colour: '#1c5fc4', bright: '#7db8ff', shape: 'M0-1A1 1 0 0 1 0 1A1 1 0 0 1 0-1Z' },
  { name: 'Crimson', colour: '#bd2630', bright: '#ff8a8f', shape: 'M0-1.25 1.25 0 0 1.25-1.25 0Z' },
  { name: 'Violet', colour: '#7435ad', bright: '#cfa2ff', shape: 'M-.9-.9H.9V.9H-.9Z' },
  { name: 'Amber', colour: '#a85a00', bright: '#ffc163', shape: 'M-1.1-.9H1.1V.15L0 1.25-1.1.15Z' },
  {
    name: 'The fort',
    colour: '#57524c',
    bright: '#d8d2c8',
    shape: 'M-1 1V-1h.5v.4h.25V-1h.5v.4h.25V-1H1V1Z',
  },
];

export function bannerOf(seat: number): Banner {
  return at(BANNERS, seat);
}

/** At a table, the first seat is not everyone's. */
export function nameOf({ config }: State, seat: number): string {
  return seat === HUMAN && (config.people ?? 1) > 1 ? 'Azure' : bannerOf(seat).name;
}

const WASHES = ['#cfd98f', '#f2d489', '#a9d3b0', '#e9bd9a', '#d9cbb4', '#c8c6e2', '#efbcbc', '#b5d6d9'];

export function washOf(region: number): string {
  return at(WASHES, region % WASHES.length);
}
