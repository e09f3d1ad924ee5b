import type { Event } from '@/game/boxes/commands';
import type { Kind } from '@/game/boxes/kinds';
import type { Tune } from '@/lib/client/audio/music';
import { arpeggio, type Sound } from '@/lib/client/audio/synth';

/** A toy march. */
export const tune: Tune = {
  step: 0.17,
  wave: 'triangle',
  chords: [
    [55, 59, 62],
    [48, 55, 64],
    [52, 55, 59],
    [50, 54, 57],
  ],
  figure: [0, null, 2, 2, 0, null, 2, null, 1, null, 3, 3, 2, null, 1, null],
};

/** A wooden piece put down on the table. */
const knock = (pitch: number, level: number): Sound => [
  { wave: 'sine', pitch, to: pitch * 0.6, seconds: 0.08, level },
  { wave: 'noise', pitch: 6 * pitch, to: pitch, seconds: 0.03, level: level / 2 },
];

const PITCHES: Record<Kind, number> = { regular: 440, armored: 260, ranged: 660, wall: 150 };

export function soundOf(event: Event): Sound | undefined {
  switch (event.type) {
    case 'bought':
      return knock(PITCHES[event.kind], event.isHuman ? 0.3 : 0.1);
    case 'struck':
      return [{ wave: 'noise', pitch: 900 + 900 * Math.random(), to: 300, seconds: 0.03, level: 0.05 }];
    case 'fired':
      return [{ wave: 'triangle', pitch: 1100 + 300 * Math.random(), to: 500, seconds: 0.05, level: 0.025 }];
    case 'killed':
      return knock(PITCHES[event.kind] * (0.45 + 0.1 * Math.random()), 0.13);
    case 'paid':
      return arpeggio('sine', [88, 95], 0.06, 0.12);
    case 'captured':
      return arpeggio('triangle', [67, 71, 74], 0.06, 0.14);
    case 'teleported':
      return [{ wave: 'sawtooth', pitch: 120, to: 1500, seconds: 0.6, level: 0.12, attack: 0.2 }];
    case 'eliminated':
      return arpeggio('square', [62, 58, 55, 50], 0.12, 0.1);
    case 'started':
      return arpeggio('square', [62, 67], 0.1, 0.1);
    case 'stopped':
      return arpeggio('square', [67, 62], 0.1, 0.1);
    case 'drawn':
      return knock(event.kind === 'block' ? 110 : 190, 0.45);
    case 'erased':
      return [{ wave: 'noise', pitch: 600, to: 3000, seconds: 0.12, level: 0.15 }];
    case 'crumbled':
      return [{ wave: 'noise', pitch: 1400, to: 90, seconds: 0.5, level: 0.35 }];
    case 'refused':
      return undefined;
  }
}
