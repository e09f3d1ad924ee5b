import type { Event } from '@/game/recoil/commands';
import type { State } from '@/game/recoil/state';
import type { Weapon } from '@/game/recoil/weapons';
import type { Tune } from '@/lib/client/audio/music';
import { arpeggio, type Sound } from '@/lib/client/audio/synth';

export const tune: Tune = {
  step: 0.13,
  wave: 'sawtooth',
  chords: [
    [52, 55, 59],
    [52, 55, 60],
    [50, 54, 57],
    [47, 54, 59],
  ],
  figure: [0, null, 0, 2, null, 0, 3, null, 0, null, 0, 2, null, 4, 3, 1],
};

const SHOTS: Record<Weapon, Sound> = {
  machine: [{ wave: 'square', pitch: 700, to: 260, seconds: 0.05, level: 0.04 }],
  rocket: [{ wave: 'noise', pitch: 500, to: 2600, seconds: 0.22, level: 0.14 }],
  cannon: [
    { wave: 'sine', pitch: 150, to: 40, seconds: 0.3, level: 0.6 },
    { wave: 'noise', pitch: 900, to: 100, seconds: 0.2, level: 0.3 },
  ],
  laser: [{ wave: 'sawtooth', pitch: 330, to: 345, seconds: 0.16, level: 0.035, attack: 0.03 }],
};

export function soundOf(event: Event): Sound | undefined {
  switch (event.type) {
    case 'fired':
      return SHOTS[event.weapon];
    case 'struck':
      return [
        {
          wave: 'noise',
          pitch: event.weapon === 'cannon' ? 700 : 3500,
          to: 200,
          seconds: event.weapon === 'cannon' ? 0.4 : 0.04,
          level: event.weapon === 'cannon' ? 0.45 : 0.07,
        },
      ];
    case 'collected':
      return arpeggio('sine', [88, 95], 0.035, 0.12);
    case 'offered':
      return arpeggio('sine', [76, 83, 88], 0.09, 0.2);
    case 'refitted':
      return arpeggio('sawtooth', [52, 59, 64, 71, 76], 0.05, 0.12);
    case 'stolen':
      return [{ wave: 'square', pitch: 900, to: 500, seconds: 0.08, level: 0.04 }];
    case 'charged':
      return [{ wave: 'noise', pitch: 600, to: 4000, seconds: 0.4, level: 0.2 }];
    case 'warned':
      if (event.kind === 'queen') return arpeggio('sawtooth', [40, 46, 40, 46], 0.4, 0.16);
      return [{ wave: 'sine', pitch: 220, to: 440, seconds: 0.25, level: 0.05, attack: 0.1 }];
    case 'spawned':
      if (event.kind === 'lancer')
        return [{ wave: 'sawtooth', pitch: 200, to: 900, seconds: 1.1, level: 0.08, attack: 0.5 }];
      return [{ wave: 'triangle', pitch: event.kind === 'mine' ? 160 : 520, seconds: 0.06, level: 0.05 }];
    case 'killed':
      return [
        { wave: 'noise', pitch: 2400, to: 150, seconds: event.kind === 'layer' ? 0.6 : 0.18, level: 0.25 },
        ...arpeggio('triangle', [76, 83], 0.04, 0.14),
      ];
    case 'hurt':
      return [
        { wave: 'sawtooth', pitch: 300, to: 40, seconds: event.health > 0 ? 0.4 : 1.1, level: 0.35 },
        { wave: 'noise', pitch: 1800, to: 60, seconds: 0.7, level: 0.6 },
      ];
    case 'bounced':
      return [{ wave: 'sine', pitch: 130, to: 90, seconds: 0.12, level: 0.3 }];
    case 'refused':
      return undefined;
  }
}

export function describeEvent(event: Event, { multiplier }: State): string | undefined {
  if (event.type === 'offered') return 'Choose a refit: Rapid, Heavy or Fan.';
  if (event.type === 'hurt') return `Hit. Health ${event.health}.`;
  if (event.type === 'warned' && event.kind === 'queen') return 'A Queen is coming.';
  if (event.type === 'spawned' && event.kind === 'lancer') return 'A Lancer takes aim. Move.';
  return event.type === 'killed' && multiplier % 10 === 0 ? `Multiplier ${multiplier}.` : undefined;
}
