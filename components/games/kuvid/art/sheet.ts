import type { Sheet } from '@/components/stage/sprite-art';
import { CRATES } from './crates';
import { BLENDER_ICON, SHIELD_ICONS } from './icons';
import { MARKS } from './marks';
import { paints } from './paints';
import {
  ATOMS,
  BLOCKER_BODIES,
  BLOCKERS,
  HALOS,
  LETTERS,
  MOLECULES,
  POWERUP_BODIES,
  POWERUPS,
} from './pieces';
import { BARREL, BARREL_COILS, HULL, HULL_LIGHTS, WHEEL } from './shooter';

export const sheet: Sheet = {
  id: 'kuvid-art',
  paints,
  sprites: [
    ...[MOLECULES, ATOMS, BLOCKERS, POWERUPS, CRATES, MARKS, SHIELD_ICONS].flatMap((group) =>
      Object.values(group),
    ),
    ...[HALOS, LETTERS, BLOCKER_BODIES, POWERUP_BODIES].flatMap((group) => Object.values(group)),
    ...Object.values(MOLECULES).map(({ body }) => body),
    ...[HULL, HULL_LIGHTS, BARREL, BARREL_COILS, WHEEL, BLENDER_ICON],
  ],
};
