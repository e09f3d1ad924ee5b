import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { TypedField } from '@/components/ui/TypedField';
import { clamp } from '@/game/engine/math';
import { shipOf } from '@/game/outbreak/boss/ships';
import { type Board, type Level, MOST, type Motion, SHIP_IDS } from '@/game/outbreak/level';
import { FIELD } from '@/game/outbreak/measures';
import { type Canvas, withPlan } from './edits';
import { CheckField, Group, NumberField, Numbered, numbersIn, SelectField } from './fields';
import type { Plan } from './grid';

const USUAL_REACH: Record<Motion['kind'], number> = { still: 1, swing: 10, slide: 60, turn: 1 };

function MotionFields({
  motion,
  onChange,
}: {
  motion: Motion;
  onChange(motion: Motion): void;
}): ReactElement {
  const { kind, reach, seconds } = motion;
  const side = reach < 0 ? -1 : 1;
  return (
    <>
      <SelectField
        label="Motion"
        value={kind}
        options={[
          ['still', 'Still'],
          ['swing', 'Swings'],
          ['slide', 'Slides'],
          ['turn', 'Turns'],
        ]}
        onChange={(next) => onChange({ kind: next, reach: USUAL_REACH[next], seconds })}
      />
      {kind !== 'still' && (
        <>
          <NumberField
            label="Seconds a round"
            value={seconds}
            range={[2, 60]}
            onChange={(next = seconds) => onChange({ ...motion, seconds: next })}
          />
          <CheckField
            label="Reversed"
            isOn={reach < 0}
            onChange={() => onChange({ ...motion, reach: -reach })}
          />
        </>
      )}
      {(kind === 'swing' || kind === 'slide') && (
        <NumberField
          label={kind === 'swing' ? 'Degrees' : 'Distance'}
          value={Math.abs(reach)}
          range={[1, 300]}
          onChange={(next = 1) => onChange({ ...motion, reach: side * next })}
        />
      )}
    </>
  );
}

export function LatticeSettings({
  canvas,
  ship,
  onChange,
}: {
  canvas: Canvas;
  ship: Level['ship'];
  onChange(canvas: Canvas): void;
}): ReactElement {
  const { board, chosen } = canvas;
  const plan = board.lattices[chosen];
  const set = (changes: Partial<Plan>): void => plan && onChange(withPlan(canvas, { ...plan, ...changes }));
  const parts = ship
    ? shipOf({ ship: SHIP_IDS.indexOf(ship) }).radii.map((_, part): [string, string] => [
        String(part),
        part === 0 ? 'Its body' : `Part ${part}`,
      ])
    : [];
  return (
    <Group title="Lattice">
      <Numbered
        noun="Lattice"
        count={board.lattices.length}
        chosen={chosen}
        most={MOST.lattices}
        onChoose={(index) => onChange({ board, chosen: index })}
        onRemove={plan && (() => set({ rows: [] }))}
      />
      {plan ? (
        <>
          <MotionFields motion={plan.motion} onChange={(motion) => set({ motion })} />
          <CheckField label="Never sinks" isOn={plan.isFixed} onChange={(isFixed) => set({ isFixed })} />
          {ship && (
            <SelectField
              label="Worn by the ship"
              value={String(plan.part ?? '')}
              options={[['', 'No'], ...parts]}
              onChange={(part) => set({ part: part ? Number(part) : undefined })}
            />
          )}
        </>
      ) : (
        <p className="col-span-full text-sm text-dim">
          Draw it on the field. All of one lattice moves together.
        </p>
      )}
    </Group>
  );
}

type Stream = Board['drops'][number];

function StreamFields({
  stream,
  onChange,
}: {
  stream: Stream;
  onChange(stream?: Stream): void;
}): ReactElement {
  const typePlaces = (text: string): void => {
    const x = numbersIn(text)
      .slice(0, 40)
      .map((each) => clamp(each, 45, FIELD.width - 45));
    if (x.length > 0) onChange({ ...stream, x });
  };
  return (
    <div
      role="group"
      aria-label="Drops"
      className="col-span-full grid grid-cols-subgrid gap-y-1.5 border-t border-line/60 pt-1.5"
    >
      <SelectField
        label="What falls"
        value={stream.kind}
        options={[
          ['molecule', 'Molecules'],
          ['blocker', 'Blockers'],
          ['powerup', 'Powerups'],
        ]}
        onChange={(kind) => onChange({ ...stream, kind })}
      />
      <NumberField
        label="From second"
        value={stream.from}
        range={[0, 180]}
        onChange={(from = 0) => onChange({ ...stream, from })}
      />
      <NumberField
        label="Seconds between"
        value={stream.gap}
        range={[1, 60]}
        onChange={(gap = 1) => onChange({ ...stream, gap })}
      />
      <TypedField
        label="Where each falls: 45 is left, and 705 right"
        className="col-span-2"
        maxLength={200}
        value={stream.x.join(' ')}
        onType={typePlaces}
      />
      <button className="button button-quiet self-end" onClick={({ detail }) => detail < 2 && onChange()}>
        <X /> Remove
      </button>
    </div>
  );
}

export function BoardFields({
  board,
  onChange,
}: {
  board: Board;
  onChange(board: Board): void;
}): ReactElement {
  const { sink, jolt, drops } = board;
  return (
    <>
      <NumberField
        label="Sink a second"
        value={sink}
        range={[0, 60]}
        onChange={(next = 0) => onChange({ ...board, sink: next })}
      />
      <NumberField
        label="Jolt a poor shot"
        value={jolt}
        range={[0, 120]}
        onChange={(next = 0) => onChange({ ...board, jolt: next })}
      />
      <button
        className="button self-end px-1"
        disabled={drops.length >= MOST.drops}
        onClick={() =>
          onChange({ ...board, drops: [...drops, { kind: 'powerup', from: 3, gap: 5, x: [250, 500] }] })
        }
      >
        <Plus /> Drops
      </button>
      {drops.map((stream, index) => (
        <StreamFields
          key={index}
          stream={stream}
          onChange={(next) =>
            onChange({ ...board, drops: drops.toSpliced(index, 1, ...(next ? [next] : [])) })
          }
        />
      ))}
    </>
  );
}
