import { comboOf } from '@/game/banana/combos';
import type { Cleared, Event } from '@/game/banana/commands';
import { COUNTDOWN_SECONDS } from '@/game/banana/timer';
import type { Tune } from '@/lib/client/audio/music';
import { arpeggio, hertz, type Sound } from '@/lib/client/audio/synth';
import { BLOW_SECONDS } from './scene/Forge';
import { TOOL_NAMES } from './tool-names';

export const tune: Tune = {
  step: 0.19,
  wave: 'triangle',
  chords: [
    [50, 53, 57],
    [48, 52, 55],
    [46, 50, 53],
    [45, 52, 57],
  ],
  figure: [0, null, 2, 3, null, 2, 0, null, 1, 2, null, 4],
};

/** An anvil's overtones are no whole multiples of its note. */
const OVERTONES = [1, 2.76, 5.4];

const BLAST: Sound[number] = { wave: 'noise', pitch: 2400, to: 70, seconds: 0.55, level: 0.45 };

function clang(clear: Cleared): Sound {
  const note = 69 + 2 * Math.min(clear.cascade, 6);
  const hasSpecial = clear.pieces.some(({ isSpecial }) => isSpecial);
  return [
    ...arpeggio(
      'triangle',
      comboOf(clear) ? [note, note + 4, note + 7, note + 12] : [note, note + 7],
      0.05,
      0.18,
    ),
    ...(hasSpecial ? arpeggio('sine', [88, 93, 100], 0.07, 0.16) : []),
    ...(clear.forged.length > 0 ? arpeggio('square', [81, 88], 0.06, 0.07) : []),
    ...(clear.blasts.length > 0 ? [BLAST] : []),
    ...OVERTONES.map((times) => ({
      wave: 'sine' as const,
      pitch: hertz(note) * times,
      seconds: 0.7 / Math.sqrt(times),
      level: 0.25 / times,
      delay: BLOW_SECONDS,
    })),
    { wave: 'noise', pitch: 5000, to: 400, seconds: 0.08, level: 0.3, delay: BLOW_SECONDS },
  ];
}

export function soundOf(event: Event): Sound | undefined {
  switch (event.type) {
    case 'swapped':
      return [{ wave: 'triangle', pitch: 300, to: 460, seconds: 0.08, level: 0.2 }];
    case 'cleared':
      return clang(event);
    case 'refilled':
      return [{ wave: 'noise', pitch: 300, to: 1100, seconds: 0.18, level: 0.1, attack: 0.06 }];
    case 'bonusAppeared':
      return arpeggio('sine', [74, 81, 86], 0.09, 0.2);
    case 'countdown':
      return [{ wave: 'square', pitch: event.seconds <= 3 ? 880 : 660, seconds: 0.05, level: 0.07 }];
    case 'refused':
      return undefined;
  }
}

export function describeEvent(event: Event): string | undefined {
  if (event.type === 'bonusAppeared')
    return `A ${event.kind === 'wipe' ? 'wipe' : 'doubling'} path has appeared.`;
  if (event.type === 'countdown' && event.seconds === COUNTDOWN_SECONDS)
    return `${event.seconds} seconds left.`;
  if (event.type !== 'cleared') return undefined;
  if (event.forged[0]) return `A ${TOOL_NAMES[event.forged[0].tool]} is forged.`;
  return event.pieces.some(({ isSpecial }) => isSpecial)
    ? `Specials left: ${event.specialsLeft}.`
    : comboOf(event);
}
