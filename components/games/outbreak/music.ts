import type { State } from '@/game/outbreak/state';
import type { Tune } from '@/lib/client/audio/music';
import { isSunrise } from './backdrop/Backdrop';

/** All are in the white keys, as the catches' notes are. */
// prettier-ignore
export const ACT_TUNES: [Tune, ...Tune[]] = [
  { step: 0.24, wave: 'triangle', chords: [[57, 60, 64], [53, 57, 60], [48, 55, 64], [55, 59, 62]], figure: [0, null, 2, 1, null, 3, 2, null] },
  { step: 0.22, wave: 'sine', chords: [[50, 57, 65], [55, 59, 64], [57, 60, 67], [52, 59, 67]], figure: [3, 1, null, 4, 2, null, 5, 1] },
  { step: 0.19, wave: 'sawtooth', chords: [[52, 55, 59], [53, 57, 60], [52, 55, 59], [50, 53, 57]], figure: [0, 0, null, 2, 0, null, 1, 3] },
  { step: 0.26, wave: 'sine', chords: [[53, 60, 64], [57, 60, 67], [50, 57, 64], [55, 62, 69]], figure: [0, 2, 4, null, 5, 3, null, 1] },
];
// prettier-ignore
const SUNRISE: Tune = { step: 0.3, wave: 'triangle', chords: [[48, 55, 64], [55, 59, 62], [57, 60, 64], [53, 60, 65]], figure: [0, 1, 2, 3, 4, 5, 4, 2] };
const LEAD = [6, null, 5, 7, null, 6, 4, 5];

/** Each place has a tune. Drums join it at ×4, and a lead at ×8. */
export function tuneOf(state: State): Tune {
  if (isSunrise(state)) return SUNRISE;
  const { place, multiplier, boss } = state;
  const tune = ACT_TUNES[place] ?? ACT_TUNES[0];
  return {
    ...tune,
    step: tune.step * (boss ? 0.85 : 1),
    hasDrums: multiplier >= 4,
    lead: multiplier >= 8 ? LEAD : undefined,
  };
}
