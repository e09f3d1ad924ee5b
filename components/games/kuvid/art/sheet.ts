import type { Sheet } from '@/components/stage/sprite-art';
import { CRATES } from './crates';
import { BLENDER_ICON, SHIELD_ICONS } from '../../elements/icons';
import { MARKS } from '../../elements/marks';
import { paints } from '../../elements/paints';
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
import { BARREL, BARREL_COILS, HULL, HULL_LIGHTS, WHEEL } from '../../elements/shooter';

export const sheet: Sheet = {
  id: 'kuvid-art',
  paints,
  sprites: [
    ...[MOLECULES, ATOMS, BLOCKERS, POWERUPS, CRATES, MARKS, SHIELD_ICONS].flatMap((group) =>
      Object.values(group),
    ),
    ...[HALOS, LETTERS, BLOCKER_BODIES, POWERUP_BODIES].flatMap((group) => Object.values(group)),
    ...Object.values(MOLECULES).map(({ body }) => body),
    HULL,
    HULL_LIGHTS,
    BARREL,
    BARREL_COILS,
    WHEEL,
    BLENDER_ICON,
  ],
};
