import { ENTRY_TICKS, moveBoss } from './boss/fight';
import { firstWaveOf, lastWaveOf } from './course';
import { moveLattices } from './lattice/motion';
import { copyOf } from './rehearsal';
import { beginWave } from './run';
import type { State } from './state';

/** One of a run's waves after its first, as it will hang once it has come down. */
export function previewOf(state: State, wave: number): State | undefined {
  const { version, level, config } = state;
  if (version === 1 || level || wave <= firstWaveOf(config) || wave > lastWaveOf(config)) return undefined;
  const preview = Object.assign(copyOf(state), { molecules: [], boss: null });
  beginWave(preview, wave);
  preview.tick += ENTRY_TICKS;
  moveBoss(preview);
  moveLattices(preview);
  return preview;
}
