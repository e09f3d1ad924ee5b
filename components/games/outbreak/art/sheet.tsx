import type { Sheet } from '@/components/stage/sprite-art';
import { BLENDER_ICON, SHIELD_ICONS } from '../../elements/icons';
import { MARKS } from '../../elements/marks';
import { paints as kuvidPaints } from '../../elements/paints';
import { BARREL, BARREL_COILS, HULL, HULL_LIGHTS, WHEEL } from '../../elements/shooter';
import { paints } from './paints';
import { BODIES, MOLECULES, SHELLS } from './molecules';
import { AURAS, BALLS, PIECES, SIGNS } from './pieces';
import { SEEDER } from './seeder';
import { SERPENT } from './serpent';
import { SHIP_PARTS } from './ship-parts';
import { WARDEN } from './warden';

export const sheet: Sheet = {
  id: 'outbreak-art',
  paints: (
    <>
      {kuvidPaints}
      {paints}
    </>
  ),
  sprites: [
    ...[
      MOLECULES,
      BODIES,
      SHELLS,
      BALLS,
      AURAS,
      PIECES,
      SIGNS,
      SEEDER,
      WARDEN,
      SERPENT,
      SHIP_PARTS,
      MARKS,
      SHIELD_ICONS,
    ].flatMap((group) => Object.values(group)),
    HULL,
    HULL_LIGHTS,
    BARREL,
    BARREL_COILS,
    WHEEL,
    BLENDER_ICON,
  ],
};
