import { type ReactElement, use, useState } from 'react';
import { Effects } from '@/components/stage/effects';
import { OverlayContext } from '@/components/stage/overlay';
import { burst, type EmitterSettings } from '@/components/stage/particles';
import { type SpriteArt, WHITE } from '@/components/stage/sprite-art';
import { Painter } from '@/components/stage/Painter';
import { cos, sin } from '@/game/engine/math';
import { nameOf } from '@/game/elements/elements';
import { SIZE } from '@/game/kuvid/measures';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { MARKS } from '../../elements/marks';
import { DANGER, SHIELD, TINT } from '../../elements/palette';
import { moleculeOf } from '../art/pieces';
import { useField, useEvents } from '../hooks';
import { blockerName, powerupName } from '../names';

/** Answers each event with particles, floating figures and shake. */
export function Bursts(): ReactElement {
  const field = useField();
  const overlay = use(OverlayContext);
  const [effects] = useState(() => new Effects());

  useEvents((event) => {
    const { unit, shooter, config, load } = field.state;
    const reach = SIZE.barrel * unit;
    const muzzle = { x: shooter.x + sin(shooter.barrel) * reach, y: shooter.y - cos(shooter.barrel) * reach };
    /** One sprite that swells or shrinks between two sizes in L. */
    const pulse = (
      sprite: SpriteArt,
      tint: number,
      from: number,
      to: number,
      life: number,
    ): EmitterSettings =>
      burst(sprite, tint, {
        size: [from * unit, from * unit],
        growth: to / from,
        life: [life, life],
        angle: [0, 0],
      });
    const sparks = (
      tint: number,
      total: number,
      power: number,
      changes?: Partial<EmitterSettings>,
    ): EmitterSettings =>
      burst(MARKS.square, tint, {
        total,
        size: [0.03 * unit, 0.07 * unit],
        growth: 0.3,
        life: [18, 42],
        speed: [0.012 * power * unit, 0.04 * power * unit],
        ...changes,
      });

    switch (event.type) {
      case 'fired': {
        const angle = [shooter.barrel - 35, shooter.barrel + 35] as const;
        return effects.emit(
          muzzle,
          pulse(MARKS.star, WHITE, 0.5, 0.1, 8),
          sparks(TINT[event.element], 6, 1, { angle, life: [8, 18] }),
        );
      }
      case 'switched':
      case 'loaded':
        return effects.emit(muzzle, pulse(MARKS.ring, load ? TINT[load.element] : WHITE, 0.25, 0.6, 14));
      case 'shielded':
        return effects.emit(muzzle, pulse(MARKS.ring, SHIELD, 0.9, 0.3, 16));
      case 'converted':
        overlay?.float(`+${event.made} ${nameOf(event.to)}`, muzzle, TINT[event.to]);
        return effects.emit(shooter, sparks(TINT[event.from], 8, 1), sparks(TINT[event.to], 12, 1.4));
      case 'bounced':
        return effects.emit(event, sparks(TINT[event.element], 4, 0.5));
      case 'collected': {
        const tint = TINT[event.element];
        overlay?.float(`+${event.efficiency.toFixed(2)}`, event, tint);
        effects.emit(
          event,
          pulse(moleculeOf(config, event.element), WHITE, 0.55, 0.1, 14),
          pulse(MARKS.ring, tint, 0.2, 1.1, 24),
        );
        return effects.emit(event, pulse(MARKS.star, WHITE, 0.3, 0.9, 12), sparks(tint, 18, 1.3));
      }
      case 'caught':
        overlay?.float(powerupName(event.element), event, TINT[event.element]);
        return effects.emit(
          event,
          sparks(TINT[event.element], 10, 1, { sprite: MARKS.star, size: [0.1 * unit, 0.2 * unit] }),
        );
      case 'armed':
        overlay?.float(nameOf(event.attack), event, WHITE);
        return effects.emit(event, sparks(SHIELD, 14, 1.2));
      case 'sent':
        overlay?.float(`${nameOf(event.attack)} sent`, muzzle, WHITE);
        return effects.emit(muzzle, sparks(SHIELD, 24, 4, { angle: [-12, 12] }));
      case 'warned':
        return overlay?.float(
          `${nameOf(event.attack)} incoming`,
          { x: shooter.x, y: shooter.y - 1.3 * unit },
          DANGER,
        );
      case 'struck':
        overlay?.shake(4);
        return effects.emit(shooter, pulse(MARKS.ring, DANGER, 1.8, 0.4, 18));
      case 'destroyed':
        return effects.emit(event, pulse(MARKS.ring, DANGER, 0.4, 0.1, 16), sparks(0x8088aa, 8, 0.6));
      case 'neutralised':
        overlay?.float(`${blockerName(event.element)} destroyed`, event, TINT[event.element]);
        return effects.emit(
          event,
          pulse(MARKS.ring, TINT[event.element], 1.2, 0.1, 20),
          sparks(WHITE, 20, 1.5),
        );
      case 'exploded':
        if (event.damage > 0) overlay?.float(`−${Math.round(event.damage)}`, muzzle, DANGER);
        overlay?.shake(event.damage > 0 ? 5 + event.damage / 4 : 2);
        if (!prefersReducedMotion()) effects.emit(event, pulse(MARKS.fire, WHITE, 1, 3.2, 26));
        return effects.emit(
          event,
          pulse(MARKS.shock, DANGER, 0.4, 2 * SIZE.blast, 28),
          sparks(DANGER, 30, 3, { green: [70, 200], angle: [-85, 85] }),
        );
    }
  });

  return <Painter paint={effects.paint} />;
}
