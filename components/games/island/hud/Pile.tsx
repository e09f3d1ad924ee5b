import { motion } from 'framer-motion';
import { useAtomValue } from 'jotai';
import type { CSSProperties, ReactElement } from 'react';
import type { Card } from '@/game/island/state';
import { CardFace } from '../art/CardFace';
import { useGrip } from '../controls/use-grip';
import { useField } from '../hooks';

const WEIGHT = { type: 'spring', stiffness: 420, damping: 24, mass: 0.9 } as const;

interface Props {
  /** Null for the hand. */
  town: number | null;
  cards: Card[];
  slots: number;
}

/** A row of places, and the cards on them. */
export function Pile({ town, cards, slots }: Props): ReactElement {
  const { isWatched } = useField();
  const controls = useField().controls;
  const onPress = useGrip();
  const selected = useAtomValue(controls.selectionAtom).cards;
  const focus = useAtomValue(controls.focusAtom);
  const isDragging = useAtomValue(controls.isDraggingAtom);

  return (
    <div
      className="island-slots"
      style={{ '--count': slots, '--half': Math.max(4, Math.ceil(slots / 2)) } as CSSProperties}
    >
      {cards.map(({ id, value }, index) => {
        if (town !== null && index === 0)
          return (
            <div key={id} role="img" aria-label={`Stationed card ${value}`} className="p-0.5">
              <CardFace seat={controls.seat} isStationed value={value} className="size-full" />
            </div>
          );
        const order = selected.indexOf(id) + 1;
        const tap = (): void => controls.toggle(town, id);
        const lift = (): boolean => {
          if (!controls.selection.cards.includes(id)) tap();
          return true;
        };
        return (
          <motion.button
            key={id}
            layout="position"
            transition={WEIGHT}
            data-card={id}
            aria-label={order ? `Card ${value}, ${order} in line` : `Card ${value}`}
            aria-pressed={order > 0}
            disabled={Boolean(isWatched)}
            className={`relative cursor-grab touch-none rounded-lg p-0.5 hover:z-10 disabled:pointer-events-none ${focus === id ? 'outline-2 outline-white' : ''}`}
            onPointerDown={(event) => onPress(event, { tap, lift })}
            onMouseDown={(event) => event.preventDefault()}
            // A click that no pointer made comes from Enter or a screen reader.
            onClick={({ detail }) => detail === 0 && tap()}
          >
            <motion.div
              className="size-full"
              initial={{ y: '30%', scale: 0.6, rotate: 14 }}
              animate={{
                y: order ? '-11%' : '0%',
                scale: 1,
                rotate: 0,
                opacity: order && isDragging ? 0.25 : 1,
              }}
              whileHover={{ scale: 1.16 }}
              transition={WEIGHT}
            >
              <CardFace seat={controls.seat} value={value} order={order || undefined} className="size-full" />
            </motion.div>
          </motion.button>
        );
      })}
      {Array.from({ length: slots - cards.length }, (_, index) => (
        <div key={index} className="m-1 rounded-lg border border-dashed border-[#b98a4e55] bg-black/20" />
      ))}
    </div>
  );
}
