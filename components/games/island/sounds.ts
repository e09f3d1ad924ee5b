import type { Event } from '@/game/island/commands';
import { HUMAN, type State } from '@/game/island/state';
import { townName } from '@/game/island/towns';
import type { Tune } from '@/lib/client/audio/music';
import { arpeggio, type Sound } from '@/lib/client/audio/synth';
import { bannerOf } from './art/palette';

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
export function soundOf(event: Event): Sound | undefined {
  switch (event.type) {
    case 'clashed':
      if (event.defender === HUMAN) return arpeggio('square', [69, 65, 69, 65], 0.11, 0.07);
      return event.sides.includes(HUMAN) ? arpeggio('sawtooth', [50, 57], 0.09, 0.08) : undefined;
    case 'duelled':
      if (!event.sides.includes(HUMAN)) return undefined;
      return [
        { wave: 'noise', pitch: 7000, to: 1200, seconds: 0.09, level: 0.2 },
        { wave: 'triangle', pitch: event.winner === HUMAN ? 1175 : 294, seconds: 0.22, level: 0.18 },
      ];
    case 'took':
      if (event.loser === HUMAN) return arpeggio('triangle', [57, 53, 50], 0.13, 0.3);
      if (event.seat !== HUMAN) return undefined;
      return arpeggio('triangle', event.hasRegion ? [62, 69, 74, 78, 81] : [62, 69, 74], 0.08, 0.26);
    case 'eliminated':
      return [{ wave: 'noise', pitch: 700, to: 60, seconds: 1.1, level: 0.5 }];
    case 'drew':
      return event.seat === HUMAN
        ? [{ wave: 'noise', pitch: 900, to: 5000, seconds: 0.12, level: 0.1, attack: 0.05 }]
        : undefined;
    case 'placed':
    case 'joined':
      return event.seat === HUMAN ? THUD : undefined;
    case 'sent':
      return event.seat === HUMAN ? arpeggio('triangle', [57, 62], 0.06, 0.22) : undefined;
    case 'discarded':
      return event.seat === HUMAN
        ? [{ wave: 'noise', pitch: 3000, to: 200, seconds: 0.3, level: 0.2 }]
        : undefined;
    case 'refused':
      return undefined;
  }
}

export function describeEvent(event: Event, state: State): string | undefined {
  if (event.type === 'clashed' && event.defender === HUMAN && event.town !== null)
    return `${townName(state, event.town)} is under attack.`;
  if (event.type === 'took' && [event.seat, event.loser].includes(HUMAN))
    return `${bannerOf(event.seat).name} took ${townName(state, event.town)}.`;
  if (event.type === 'eliminated')
    return event.seat === HUMAN ? 'You are out.' : `${bannerOf(event.seat).name} is out.`;
  if (event.type === 'discarded' && event.seat === HUMAN)
    return 'Town and hand are full, so cards were discarded.';
}
