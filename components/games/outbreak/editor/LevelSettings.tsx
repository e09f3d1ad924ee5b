import type { ReactElement } from 'react';
import { TypedField } from '@/components/ui/TypedField';
import { nameOf, SHIELDS } from '@/game/elements/elements';
import { shipOf } from '@/game/outbreak/boss/ships';
import { describeGoal } from '@/game/outbreak/goals';
import { GUN_IDS, GUNS } from '@/game/outbreak/guns';
import { type Level, LONGEST, SHIP_IDS } from '@/game/outbreak/level';
import { briefingOf } from '@/game/outbreak/briefing';
import { MAX_CHARGES, MAX_POWERUPS } from '@/game/outbreak/measures';
import { TWIST_IDS } from '@/game/outbreak/settings';
import { TWISTS } from '@/game/outbreak/twists';
import { CheckField, Group, NumberField, SelectField } from './fields';

/** The others change only what a run deals. */
const LEVEL_TWISTS = TWIST_IDS.filter((id) => !['gale', 'minefield', 'lattice'].includes(id));

export function LevelSettings({
  level,
  onChange,
}: {
  level: Level;
  onChange(level: Level): void;
}): ReactElement {
  const set = (changes: Partial<Level>): void => onChange({ ...level, ...changes });
  const chargesOf = (shield: string): number => level.shields.filter((each) => each === shield).length;
  const ships = SHIP_IDS.map((id, ship): [string, string] => [id, shipOf({ ship }).name]);
  return (
    <>
      <Group title="Goal">
        <p className="col-span-full text-sm text-warning">
          {`${describeGoal(briefingOf(level).goal)}.`}{' '}
          <span className="text-dim">Paint a vial to make it a rescue.</span>
        </p>
        <NumberField
          label="Shots"
          none="Any"
          value={level.shots}
          range={[1, 99]}
          onChange={(shots) => set({ shots })}
        />
        <NumberField
          label="Seconds"
          none={String(LONGEST)}
          value={level.seconds}
          range={[5, LONGEST]}
          onChange={(seconds) => set({ seconds })}
        />
        <SelectField
          label="Ship"
          value={level.ship ?? ''}
          options={[['', 'None'], ...ships]}
          onChange={(id) => set({ ship: SHIP_IDS.find((each) => each === id) })}
        />
        <TypedField
          label="A tip for the player"
          className="col-span-full"
          maxLength={100}
          value={level.tip ?? ''}
          onType={(tip) => set({ tip: tip.trim() || undefined })}
        />
      </Group>
      <Group title="Gun and supplies">
        <SelectField
          label="Gun"
          value={level.gun}
          options={GUN_IDS.map((id) => [id, GUNS[id].name])}
          onChange={(gun) => set({ gun })}
        />
        <SelectField
          label="Twist"
          value={level.twist}
          options={LEVEL_TWISTS.map((id) => [id, TWISTS[id].name])}
          onChange={(twist) => set({ twist })}
        />
        <TypedField
          label="First atoms"
          placeholder="As in abgs"
          value={level.atoms}
          onType={(text) =>
            set({
              atoms: text
                .toLowerCase()
                .replaceAll(/[^abgs]/g, '')
                .slice(0, 20),
            })
          }
        />
        {SHIELDS.map((shield) => (
          <NumberField
            key={shield}
            label={`${nameOf(shield)} shields`}
            value={chargesOf(shield)}
            range={[0, MAX_CHARGES]}
            onChange={(count = 0) =>
              set({
                shields: SHIELDS.flatMap((each) =>
                  Array.from({ length: each === shield ? count : chargesOf(each) }, () => each),
                ),
              })
            }
          />
        ))}
        <NumberField
          label="Powerups"
          value={level.powerups}
          range={[0, MAX_POWERUPS]}
          onChange={(powerups = 0) => set({ powerups })}
        />
        <CheckField
          label="Full blender"
          isOn={level.hasFullBlender}
          onChange={(hasFullBlender) => set({ hasFullBlender })}
        />
      </Group>
    </>
  );
}
