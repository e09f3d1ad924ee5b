import type { Event } from '@/game/kuvid/commands';
import { type Element, nameOf } from '@/game/elements/elements';
import { score } from '@/game/kuvid/score';
import type { State } from '@/game/kuvid/state';
import type { Tune } from '@/lib/client/audio/music';
import { arpeggio, hertz, type Sound } from '@/lib/client/audio/synth';

/** Each element has a note of the music's scale, so that the ear too can tell what is loaded. */
const NOTE: Record<Element, number> = { alpha: 69, beta: 72, gamma: 74, sigma: 76 };

export const tune: Tune = {
  step: 0.3,
  wave: 'triangle',
  chords: [
    [57, 60, 64],
    [53, 57, 60],
    [55, 60, 64],
    [55, 59, 62],
    [57, 60, 64],
    [50, 57, 65],
    [53, 57, 64],
    [52, 59, 62],
  ],
  figure: [0, null, 2, 3, null, 1, 4, null],
};

export function soundOf(event: Event): Sound | undefined {
  const note = 'element' in event ? NOTE[event.element] : 72;
  switch (event.type) {
    case 'spawned':
      if (event.kind === 'blocker')
        return [{ wave: 'sawtooth', pitch: 110, to: 70, seconds: 0.4, level: 0.09, attack: 0.08 }];
      return [
        {
          wave: 'sine',
          pitch: hertz(note + (event.kind === 'powerup' ? 24 : 12)),
          seconds: 0.1,
          level: 0.02,
        },
      ];
    case 'fired':
      return [
        { wave: 'square', pitch: hertz(note), to: hertz(note - 19), seconds: 0.12, level: 0.09 },
        { wave: 'noise', pitch: 2400, to: 400, seconds: 0.07, level: 0.15 },
      ];
    case 'switched':
      return arpeggio('triangle', [64, 69], 0.035, 0.2);
    case 'loaded':
      return [{ wave: 'triangle', pitch: hertz(note - 12), to: hertz(note + 12), seconds: 0.22, level: 0.3 }];
    case 'shielded':
      return [76, 83].map((each) => ({
        wave: 'sine',
        pitch: hertz(each - 2),
        to: hertz(each),
        seconds: 0.3,
        level: 0.18,
        attack: 0.04,
      }));
    case 'converted':
      return [
        { wave: 'sawtooth', pitch: 70, to: 240, seconds: 0.3, level: 0.12, attack: 0.06 },
        { wave: 'triangle', pitch: hertz(NOTE[event.to]), seconds: 0.3, level: 0.3, delay: 0.24 },
      ];
    case 'bounced':
      return [{ wave: 'sine', pitch: 300, to: 220, seconds: 0.05, level: 0.07 }];
    case 'collected':
      return arpeggio('triangle', [note, note + 7, note + 12], 0.05, 0.32, 0.3);
    case 'caught':
      return arpeggio('sine', [note, note + 5, note + 12, note + 17], 0.045, 0.25);
    case 'destroyed':
      return [{ wave: 'noise', pitch: 1400, to: 200, seconds: 0.16, level: 0.16 }];
    case 'neutralised':
      return [
        { wave: 'noise', pitch: 600, to: 7000, seconds: 0.25, level: 0.22 },
        ...arpeggio('square', [note, note + 12], 0.08, 0.09),
      ];
    case 'exploded':
      return [
        { wave: 'noise', pitch: 1600, to: 60, seconds: 0.8, level: event.damage > 0 ? 0.9 : 0.35 },
        { wave: 'sine', pitch: 120, to: 35, seconds: 0.5, level: event.damage > 0 ? 0.8 : 0.3 },
      ];
    case 'armed':
      return arpeggio('square', [69, 76, 81], 0.05, 0.1);
    case 'sent':
      return [{ wave: 'sawtooth', pitch: 200, to: 1600, seconds: 0.35, level: 0.12 }];
    case 'warned':
      return arpeggio('square', [82, 76, 82, 76], 0.16, 0.12, 0.16);
    case 'struck':
      return [{ wave: 'sawtooth', pitch: 180, to: 45, seconds: 0.4, level: 0.3 }];
    case 'refused':
      return undefined;
  }
}

export function describeEvent(event: Event, state: State): string | undefined {
  switch (event.type) {
    case 'collected':
      return `${nameOf(event.element)} collected. Score ${score(state).toFixed(2)}.`;
    case 'caught':
      return `${nameOf(event.element)} powerup caught.`;
    case 'neutralised':
      return `${nameOf(event.element)} blocker destroyed.`;
    case 'converted':
      return `${event.made} ${nameOf(event.to)} made.`;
    case 'armed':
      return `${nameOf(event.attack)} caught.`;
    case 'warned':
      return `${nameOf(event.attack)} incoming.`;
    case 'switched':
      return state.load ? `${nameOf(state.load.element)} loaded.` : undefined;
    case 'exploded':
      return event.damage > 0 ? `Hit by a blast. Health ${Math.ceil(state.shooter.health)}.` : undefined;
  }
}
