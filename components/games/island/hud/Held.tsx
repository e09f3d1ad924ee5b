import { motion, useSpring, useTransform, useVelocity } from 'framer-motion';
import { useAtomValue } from 'jotai';
import { type ReactElement, useEffect, useState } from 'react';
import type { Point } from '@/game/engine/math';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { store } from '@/lib/client/store';
import { CardFace } from '../art/CardFace';
import { pileOf } from '../controls/controls';
import { useField } from '../hooks';

const FOLLOW = { stiffness: 900, damping: 50 };
const CARD = 'absolute -top-8 -left-6 h-16 w-12';

/** The selection, fanned above the pointer. It trails, leans into its motion, and shrinks to show the way to a town. */
function Fan(): ReactElement {
  const { state } = useField();
  const { controls } = useField();
  const { town, cards } = useAtomValue(controls.selectionAtom);
  const [start] = useState(() => store.get(controls.dragAtom));
  const x = useSpring(start?.x ?? 0, FOLLOW);
  const y = useSpring(start?.y ?? 0, FOLLOW);
  const lean = useTransform(
    useVelocity(x),
    [-1200, 0, 1200],
    prefersReducedMotion() ? [0, 0, 0] : [-32, -6, 26],
  );
  const rotate = useSpring(lean, { stiffness: 300, damping: 20 });
  useEffect(
    () =>
      store.sub(controls.dragAtom, () => {
        const point = store.get(controls.dragAtom);
        if (!point) return;
        x.set(point.x);
        y.set(point.y);
      }),
    [controls, x, y],
  );
  const isAiming = useAtomValue(controls.aimAtom) !== null;
  const held = cards.flatMap((id) => pileOf(state, controls.seat, town).filter((card) => card.id === id));
  return (
    <motion.div
      data-fan
      className="absolute"
      style={{ x, y, rotate }}
      animate={{ scale: isAiming ? 0.7 : 1 }}
    >
      {held.map(({ id, value }, index) => {
        const spread = index - (held.length - 1) / 2;
        return (
          <div
            key={id}
            data-held={id}
            className={CARD}
            style={{ transform: `rotate(${spread * 9}deg) translate(${spread * 26}px, -64px)` }}
          >
            <CardFace seat={controls.seat} value={value} order={index + 1} />
          </div>
        );
      })}
    </motion.div>
  );
}

interface Flight {
  id: number;
  value: number;
  from: Point;
  to: Point;
  isLanding: boolean;
}

function centreOf(selector: string): Point | undefined {
  const box = document.querySelector(selector)?.getBoundingClientRect();
  return box && { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** Cards in the air, over everything else: those being dragged, and those easing to a town or back. */
export function Held(): ReactElement {
  const { controls } = useField();
  const isDragging = useAtomValue(controls.isDraggingAtom);
  const [flights, setFlights] = useState<Flight[]>([]);

  // This runs before React renders again, while the cards are still where the player left them.
  useEffect(
    () =>
      store.sub(controls.tossAtom, () => {
        const { cards, town } = store.get(controls.tossAtom);
        const launched = cards.flatMap(({ id, value }) => {
          const home = centreOf(`[data-card="${id}"]`);
          const from = centreOf(`[data-held="${id}"]`) ?? home;
          const to = town === null ? home : centreOf(`[data-town="${town}"]`);
          return from && to && from !== to ? [{ id, value, from, to, isLanding: town !== null }] : [];
        });
        if (!prefersReducedMotion()) setFlights(launched);
      }),
    [controls],
  );

  return (
    <div aria-hidden className="pointer-events-none fixed inset-0 z-30">
      {isDragging && <Fan />}
      {flights.map(({ id, value, from, to, isLanding }, index) => (
        <motion.div
          key={`${id} ${from.x}`}
          data-flight
          className={CARD}
          initial={{ ...from, rotate: -8 }}
          animate={{ ...to, rotate: 0, scale: isLanding ? 0.4 : 1, opacity: 0 }}
          transition={{
            type: 'spring',
            duration: 0.5,
            bounce: 0.2,
            delay: index * 0.025,
            opacity: { delay: 0.3, duration: 0.15 },
          }}
          onAnimationComplete={() => setFlights((old) => old.filter((flight) => flight.id !== id))}
        >
          <CardFace seat={controls.seat} value={value} />
        </motion.div>
      ))}
    </div>
  );
}
