import { nameOf } from '@/game/elements/elements';
import type { Event, Hit } from '@/game/outbreak/commands';
import type { State } from '@/game/outbreak/state';
import { arpeggio, hertz, type Sound, type Tone } from '@/lib/client/audio/synth';
import { titleOf } from '@/game/outbreak/course';
import { GOOD_CUT, LARGE_CATCH } from '@/game/outbreak/hits';
import { upgradeOf } from '@/game/outbreak/versions';
import { DEATH_SECONDS } from './scene/boss/Wreck';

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

const later = (delay: number, sound: Sound): Sound =>
  sound.map((tone) => ({ ...tone, delay: delay + (tone.delay ?? 0) }));

const MOST_NOTES = 14;

/** The bonds snap, a note climbs for each molecule, and a heavy bunch thuds down. A last hit plays at half speed. */
function hitSound({ multiplier, caught, fallen, cracked, bursts, target, isBanked, isLast }: Hit): Sound {
  const size = caught.length + fallen.length;
  const slowness = isLast ? 2 : 1;
  const first = Math.min(multiplier, 8) - (size > 6 ? 6 : 1);
  const notes = Array.from(
    { length: Math.max(1, Math.min(MOST_NOTES, size)) },
    (_, index) => noteAt(first + SCALE.length + index) - 12,
  );
  return [
    ...arpeggio('triangle', notes, 0.05 * slowness, size > 6 ? 0.2 : 0.3, 0.26),
    glide('noise', 5000, 900, 0.06, 0.16),
    ...(cracked.length > 0 ? [glide('square', 1900, 1400, 0.09, 0.08)] : []),
    ...(isBanked ? arpeggio('sine', [88, 93], 0.07, 0.12, 0.4) : []),
    ...(fallen.length >= GOOD_CUT
      ? later(0.2 * slowness, [glide('sine', 420, 110, 0.6 * slowness, 0.1)])
      : []),
    ...(fallen.length >= LARGE_CATCH ? later(isLast ? 1.4 : 0.85, boom(0.4, 0.35)) : []),
    ...(isLast
      ? [48, 55, 64].map((note) => ({ ...glide('sine', hertz(note), hertz(note), 1.4, 0.1), attack: 0.3 }))
      : []),
    ...(target === 'molecule' && bursts.length === 0 ? [] : boom(0.25, 0.3)),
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
    case 'bonded':
      return [glide('square', 140, 90, 0.07, 0.1), glide('sawtooth', 90, 50, 0.28, 0.14)];
    case 'grew':
      return [glide('sine', 220, 360, 0.1, 0.1)];
    case 'mutated':
      return [glide('sine', 990, 880, 0.05, 0.06)];
    case 'looming':
      return [0, 0.2].flatMap((delay) =>
        later(delay, [glide('sine', 90, 45, 0.16, 0.15 + 0.4 * event.share)]),
      );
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
      return [
        ...[0.2, 0.55, 0.9, 1.2].flatMap((delay) => later(delay, boom(0.35, 0.25))),
        ...later(DEATH_SECONDS.parts, boom(1.8, 0.6)),
      ];
    case 'warned':
      return arpeggio('square', [81, 76, 81, 76], 0.12, 0.1, 0.1);
    case 'waveBegan':
      return arpeggio('triangle', [57, 64, 69], 0.12, 0.22, 0.5);
    case 'waveCleared':
      return later(1, arpeggio('triangle', event.isClean ? [72, 76, 79, 84, 88] : [72, 76], 0.1, 0.2, 0.6));
    case 'cured':
      return later(2.4, arpeggio('triangle', [60, 64, 67, 72, 67, 72, 76, 79, 84], 0.16, 0.3, 1.2));
  }
}

export function describeEvent(event: Event, state: State): string | undefined {
  switch (event.type) {
    case 'hit':
      return `${event.caught.length + event.fallen.length} caught, ${event.points} points. Multiplier ${state.multiplier}.`;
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
    case 'bonded':
      return 'Wrong element. The lattice drops.';
    case 'looming':
      return event.share > 0.5 ? 'A lattice is near the line.' : undefined;
    case 'beamCharging':
      return 'A beam is charging. Move.';
    case 'warned':
      return `A ${event.attack} is coming.`;
    case 'waveBegan':
      return `Wave ${event.wave}: ${titleOf(event.wave)}.`;
    case 'waveCleared':
      return 'Wave cleared.';
    case 'picked':
      return `${upgradeOf(state, event.upgrade).name} taken.`;
    case 'cured':
      return 'Earth is cured.';
  }
}
