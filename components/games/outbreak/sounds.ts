import { nameOf } from '@/game/elements/elements';
import type { Event, Hit } from '@/game/outbreak/commands';
import type { State } from '@/game/outbreak/state';
import { UPGRADES } from '@/game/outbreak/upgrades';
import { titleOf } from '@/game/outbreak/waves';
import { arpeggio, hertz, type Sound, type Tone } from '@/lib/client/audio/synth';

/** A pentatonic scale, up which a catch's note climbs with the chain. */
const SCALE = [0, 3, 5, 7, 10];
const noteAt = (step: number): number =>
  69 + 12 * Math.floor(step / SCALE.length) + (SCALE[step % SCALE.length] ?? 0);

const glide = (wave: Tone['wave'], pitch: number, to: number, seconds: number, level: number): Tone => ({
  wave,
  pitch,
  to,
  seconds,
  level,
});
const boom = (seconds: number, level: number): Sound => [
  glide('noise', 1600, 60, seconds, level),
  glide('sine', 120, 35, 0.6 * seconds, level),
];

function hitSound({ multiplier, caught, target, isBanked }: Hit): Sound {
  const first = Math.min(multiplier, 10) - 1;
  const notes = Array.from({ length: Math.max(1, Math.min(6, caught.length)) }, (_, index) =>
    noteAt(first + index),
  );
  return [
    ...arpeggio('triangle', notes, 0.05, 0.34, 0.32),
    glide('noise', 5000, 900, 0.06, 0.16),
    ...(isBanked ? arpeggio('sine', [noteAt(first) + 7, noteAt(first) + 12], 0.07, 0.18, 0.4) : []),
    ...(target === 'molecule' ? [] : boom(0.25, 0.4)),
  ];
}

export function soundOf(event: Event): Sound | undefined {
  switch (event.type) {
    case 'hit':
      return hitSound(event);
    case 'fired':
      return [
        glide('square', event.isPowerup ? 220 : 520, 150, 0.1, 0.07),
        glide('noise', 2400, 400, 0.07, 0.14),
      ];
    case 'switched':
      return arpeggio('triangle', [64, 69], 0.035, 0.2);
    case 'loaded':
      return [glide('triangle', 260, 1050, 0.2, 0.28)];
    case 'shielded':
      return [76, 83].map((note) => glide('sine', hertz(note - 2), hertz(note), 0.3, 0.18));
    case 'blended':
      return [glide('sawtooth', 70, 420, 0.3, 0.12), ...arpeggio('sine', [69, 72, 74, 76, 81], 0.05, 0.2)];
    case 'charged':
    case 'blenderFull':
    case 'netted':
      return arpeggio('sine', [88, 93], 0.09, 0.14, 0.3);
    case 'powerupCaught':
    case 'picked':
      return arpeggio('sine', [72, 77, 84, 89], 0.045, 0.25);
    case 'banked':
      return [glide('sine', 700, 1100, 0.06, 0.14)];
    case 'stopped':
      return [glide('square', 140, 90, 0.07, 0.1)];
    case 'missed':
      return event.from > 1
        ? arpeggio('sawtooth', [noteAt(event.from) - 24, 56, 51], 0.07, 0.1, 0.14)
        : undefined;
    case 'landed':
      return [glide('sawtooth', 130, 55, 0.35, 0.16), glide('noise', 500, 120, 0.3, 0.25)];
    case 'exploded':
    case 'beamStruck':
      return boom(0.8, event.harm > 0 ? 0.85 : 0.35);
    case 'beamCharging':
      return [{ ...glide('sawtooth', 90, 900, 0.3, 0.12), attack: 1.1 }];
    case 'partWrecked':
      return boom(0.6, 0.6);
    case 'phaseBegan':
    case 'bossEnraged':
      return arpeggio('sawtooth', [45, 46, 45, 40], 0.16, 0.16, 0.3);
    case 'bossBeaten':
      return [0, 0.25, 0.55].flatMap((delay) => boom(1 + 2 * delay, 0.7).map((tone) => ({ ...tone, delay })));
    case 'warned':
      return arpeggio('square', [81, 76, 81, 76], 0.12, 0.1, 0.1);
    case 'waveBegan':
      return arpeggio('triangle', [57, 64, 69], 0.12, 0.22, 0.5);
    case 'waveCleared':
      return arpeggio('triangle', event.isClean ? [72, 76, 79, 84, 88] : [72, 76], 0.1, 0.26, 0.6);
    case 'cured':
      return arpeggio('triangle', [60, 64, 67, 72, 67, 72, 76, 79, 84], 0.16, 0.3, 1.2);
  }
}

export function describeEvent(event: Event, state: State): string | undefined {
  switch (event.type) {
    case 'hit':
      return `${event.points} points. Multiplier ${state.multiplier}.`;
    case 'missed':
      return `Miss. Multiplier ${event.to}.`;
    case 'switched':
      return `${nameOf(state.loaded.element)} loaded.`;
    case 'charged':
      return `${nameOf(event.shield)} charged.`;
    case 'blenderFull':
      return 'The blender is full.';
    case 'powerupCaught':
      return 'Powerup caught.';
    case 'landed':
    case 'exploded':
    case 'beamStruck':
      return event.harm > 0 ? `Infection ${state.infection}.` : undefined;
    case 'beamCharging':
      return 'A beam is charging. Move.';
    case 'warned':
      return `A ${event.attack} is coming.`;
    case 'waveBegan':
      return `Wave ${event.wave}: ${titleOf(event.wave)}.`;
    case 'waveCleared':
      return 'Wave cleared.';
    case 'picked':
      return `${UPGRADES[event.upgrade].name} taken.`;
    case 'cured':
      return 'Earth is cured.';
  }
}
