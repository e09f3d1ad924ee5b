import { type ReactElement, use, useRef, useState } from 'react';
import { Effects } from '@/components/stage/effects';
import { OverlayContext } from '@/components/stage/overlay';
import { Painter } from '@/components/stage/Painter';
import { WHITE } from '@/components/stage/sprite-art';
import { distance, type Point } from '@/game/engine/math';
import { nameOf } from '@/game/elements/elements';
import type { Event, Hit } from '@/game/outbreak/commands';
import { muzzleOf } from '@/game/outbreak/gun';
import { GROUND, RADIUS, SHOOTER } from '@/game/outbreak/measures';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { MARKS } from '../../elements/marks';
import { DANGER, SHIELD, TINT } from '../../elements/palette';
import { CRYSTAL, GOLD, VIRUS } from '../art/paints';
import { SIGNS } from '../art/pieces';
import { useEvents, useField } from '../hooks';
import { pulse, shards, sparks } from './particles';
import { selectLoad, tintOf } from './Projectile';

const HULL = 0x8f7fd0;
const STEEL = 0xdfe6ff;
const DUD = 0x8088aa;

/** A jagged line of sparks. */
function arc(effects: Effects, from: Point, to: Point): void {
  const steps = Math.ceil(distance(from, to) / 22);
  const angle = (Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI;
  for (let step = 0.5; step < steps; step++) {
    const turned = angle + (step % 2 < 1 ? 28 : -28);
    const place = {
      x: from.x + ((to.x - from.x) * step) / steps,
      y: from.y + ((to.y - from.y) * step) / steps,
    };
    effects.emit(place, { ...pulse(SIGNS.spark, 0xe6dcff, 40, 34, 20), angle: [turned, turned] });
  }
}

/** Answers each event with particles, floating figures and shake. */
export function Bursts(): ReactElement {
  const field = useField();
  const overlay = use(OverlayContext);
  const [effects] = useState(() => new Effects());
  const lastHit = useRef<Point>(undefined);

  /** Large and bright, so left out where motion is reduced. */
  const blaze = (place: Point, size: number, life: number): void => {
    if (!prefersReducedMotion()) effects.emit(place, pulse(MARKS.fire, WHITE, size / 3, size, life));
  };

  function showHit(hit: Hit): void {
    const { target } = hit;
    const tint = TINT[field.state.boss?.element ?? 'alpha'];
    lastHit.current = hit;
    effects.emit(hit, pulse(MARKS.star, WHITE, 50, hit.isLast ? 360 : 150, hit.isLast ? 34 : 12));
    for (const [from, to] of hit.arcs) arc(effects, from, to);
    for (const burst of hit.bursts) {
      blaze(burst, 2 * burst.radius, 20);
      effects.emit(burst, pulse(MARKS.shock, GOLD, 40, 2 * burst.radius + 40, 22));
    }
    for (const each of hit.cracked) effects.emit(each, shards(STEEL, 5, 4));
    if (target === 'weak point')
      effects.emit(hit, pulse(MARKS.ring, tint, 60, 150, 18), sparks(tint, 16, 10));
    else if (target !== 'molecule')
      effects.emit(hit, shards(target === 'blocker' ? DANGER : STEEL, 14, 6), sparks(CRYSTAL, 16, 11));
  }

  function showHarm(event: Event & Point & { harm: number }, tint: number): void {
    if (event.harm > 0) overlay?.float(`+${event.harm}%`, { x: event.x, y: event.y - 40 }, tint);
    if (event.type !== 'landed') overlay?.shake(event.harm > 0 ? 10 : 3);
  }

  useEvents((event) => {
    const { state } = field;
    const { x, aim } = state.shooter;
    const muzzle = muzzleOf(x, aim);
    const above = { x, y: SHOOTER.y - 90 };
    const tint = tintOf(selectLoad(state));
    switch (event.type) {
      case 'hit':
        return showHit(event);
      case 'fired':
        return effects.emit(
          muzzle,
          pulse(MARKS.star, WHITE, 80, 14, 8),
          sparks(WHITE, 5, 9, { angle: [aim - 30, aim + 30], life: [8, 16] }),
        );
      case 'switched':
      case 'redrawn':
      case 'loaded':
        return effects.emit(muzzle, pulse(MARKS.ring, tint, 34, 84, 14));
      case 'shielded':
      case 'blended':
        return effects.emit(
          muzzle,
          pulse(MARKS.ring, event.type === 'blended' ? WHITE : SHIELD, 130, 40, 16),
        );
      case 'charged':
        return overlay?.float(`+ ${nameOf(event.shield)}`, above, SHIELD);
      case 'blenderFull':
        return overlay?.float('Blender ready', { x, y: above.y - 40 }, WHITE);
      case 'banked':
        return effects.emit(event, pulse(SIGNS.ray, CRYSTAL, 110, 190, 16), sparks(CRYSTAL, 6, 6));
      case 'stopped':
        return effects.emit(event, pulse(SIGNS.cross, DANGER, 40, 26, 24), sparks(DUD, 7, 5));
      case 'bonded':
        overlay?.shake(4);
        return effects.emit(event, pulse(MARKS.ring, DANGER, 110, 46, 18), sparks(DUD, 7, 5));
      case 'grew':
        return effects.emit(event, pulse(MARKS.ring, VIRUS, 20, 70, 18));
      case 'missed':
        return void (event.from > 1 && overlay?.float(`Miss: ×${event.to}`, above, DANGER, 1.2));
      case 'netted':
        return overlay?.float('Chain saved', above, GOLD);
      case 'powerupCaught':
        overlay?.float('+ Powerup', event, CRYSTAL);
        return effects.emit(event, sparks(CRYSTAL, 10, 5, { sprite: MARKS.star }));
      case 'landed':
        showHarm(event, VIRUS);
        return effects.emit(
          event,
          pulse(SIGNS.glow, VIRUS, 70, 210, 50),
          sparks(VIRUS, 12, 4, { sprite: MARKS.dot, size: [6, 16], angle: [-70, 70], life: [30, 60] }),
        );
      case 'exploded':
        showHarm(event, DANGER);
        blaze(event, 330, 26);
        return effects.emit(
          event,
          pulse(MARKS.shock, DANGER, 40, 2 * RADIUS.blast, 26),
          sparks(DANGER, 26, 12, { green: [70, 200], angle: [-85, 85] }),
        );
      case 'beamStruck':
        showHarm(event, DANGER);
        blaze(event, 280, 24);
        for (let y = 0; y < GROUND; y += 110)
          effects.emit(
            { x: event.x, y },
            pulse(SIGNS.ray, DANGER, 300, 220, 24),
            pulse(SIGNS.ray, WHITE, 170, 130, 14),
          );
        return;
      case 'partWrecked':
        blaze(event, 220, 26);
        overlay?.shake(7);
        return effects.emit(event, shards(HULL, 14, 6), sparks(GOLD, 18, 12));
      case 'bossBeaten':
        overlay?.shake(8);
        for (const part of event.boss.parts)
          effects.emit(part, shards(HULL, 10, 8), sparks(GOLD, 10, 16, { life: [40, 90] }));
        return;
      case 'waveCleared':
        if (!event.isClean || !lastHit.current) return;
        return effects.emit(
          lastHit.current,
          pulse(MARKS.shock, GOLD, 60, 620, 55),
          sparks(GOLD, 36, 9, { sprite: MARKS.star, life: [50, 90] }),
        );
    }
  });

  return <Painter paint={effects.paint} />;
}
