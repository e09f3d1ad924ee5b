import type { Event } from '@/game/island/commands';
import { HUMAN, type State } from '@/game/island/state';
import { townName } from '@/game/island/towns';
import type { Tune } from '@/lib/client/audio/music';
import { arpeggio, type Sound } from '@/lib/client/audio/synth';
import { nameOf } from './art/palette';

/** A slow shanty in D Dorian, six beats to the bar. */
export const tune: Tune = {
  step: 0.27,
  wave: 'triangle',
  chords: [
    [50, 57, 65],
    [50, 57, 62],
    [48, 55, 64],
    [48, 55, 60],
    [50, 57, 65],
    [55, 59, 62],
    [57, 60, 64],
    [50, 57, 62],
  ],
  figure: [3, null, 1, 2, 4, 2],
};

export const PICK: Sound = [{ wave: 'noise', pitch: 4200, to: 1800, seconds: 0.04, level: 0.14 }];

const THUD: Sound = [
  { wave: 'sine', pitch: 190, to: 80, seconds: 0.13, level: 0.4 },
  { wave: 'noise', pitch: 1500, to: 300, seconds: 0.06, level: 0.16 },
];

/** Only events that involve the player make a sound, since four armies would be too noisy. */
export function soundOf(event: Event, seat: number = HUMAN): Sound | undefined {
  switch (event.type) {
    case 'clashed':
      if (event.defender === seat) return arpeggio('square', [69, 65, 69, 65], 0.11, 0.07);
      return event.sides.includes(seat) ? arpeggio('sawtooth', [50, 57], 0.09, 0.08) : undefined;
    case 'duelled':
      if (!event.sides.includes(seat)) return undefined;
      return [
        { wave: 'noise', pitch: 7000, to: 1200, seconds: 0.09, level: 0.2 },
        { wave: 'triangle', pitch: event.winner === seat ? 1175 : 294, seconds: 0.22, level: 0.18 },
      ];
    case 'took':
      if (event.loser === seat) return arpeggio('triangle', [57, 53, 50], 0.13, 0.3);
      if (event.seat !== seat) return undefined;
      return arpeggio('triangle', event.hasRegion ? [62, 69, 74, 78, 81] : [62, 69, 74], 0.08, 0.26);
    case 'eliminated':
      return [{ wave: 'noise', pitch: 700, to: 60, seconds: 1.1, level: 0.5 }];
    case 'drew':
      return event.seat === seat
        ? [{ wave: 'noise', pitch: 900, to: 5000, seconds: 0.12, level: 0.1, attack: 0.05 }]
        : undefined;
    case 'placed':
    case 'joined':
      return event.seat === seat ? THUD : undefined;
    case 'sent':
      return event.seat === seat ? arpeggio('triangle', [57, 62], 0.06, 0.22) : undefined;
    case 'discarded':
      return event.seat === seat
        ? [{ wave: 'noise', pitch: 3000, to: 200, seconds: 0.3, level: 0.2 }]
        : undefined;
    case 'mended':
    case 'refused':
      return undefined;
  }
}

export function describeEvent(event: Event, state: State, seat: number = HUMAN): string | undefined {
  if (event.type === 'clashed' && event.defender === seat && event.town !== null)
    return `${townName(state, event.town)} is under attack.`;
  if (event.type === 'took' && [event.seat, event.loser].includes(seat))
    return `${nameOf(state, event.seat)} took ${townName(state, event.town)}.`;
  if (event.type === 'eliminated')
    return event.seat === seat ? 'You are out.' : `${nameOf(state, event.seat)} is out.`;
  if (event.type === 'discarded' && event.seat === seat)
    return 'Town and hand are full, so cards were discarded.';
}
