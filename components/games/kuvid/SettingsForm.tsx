import { RotateCw } from 'lucide-react';
import { Fragment, type ReactElement } from 'react';
import { useSetupForm } from '@/components/shell/build/setup-form';
import { ChoiceField, FieldError, NumberBox, SliderField, ToggleBox } from '@/components/shell/build/fields';
import { Art } from '@/components/stage/ArtSheet';
import type { SpriteArt } from '@/components/stage/sprite-art';
import { ELEMENTS, nameOf, type Shield, SHIELDS } from '@/game/elements/elements';
import { SHIELD_ICONS } from '../elements/icons';
import { ATOMS, BLOCKERS, moleculeOf, MOLECULES, POWERUPS } from './art/pieces';
import { blockerName, powerupName } from './names';
import { RaceFields } from './race/RaceFields';

interface RowProps<Name> {
  kind: string;
  names: readonly Name[];
  iconOf(name: Name): SpriteArt;
  /** A name under each count, where the column's heading does not give it. */
  captionOf?(name: Name): string;
}

function CountRow<Name extends string>({ kind, names, iconOf, captionOf }: RowProps<Name>): ReactElement {
  return (
    <>
      <span className="text-sm font-semibold max-sm:col-span-full max-sm:mt-1">{kind}</span>
      {names.map((name) => (
        <div key={name} className="relative" title={`${nameOf(name)} ${kind.toLowerCase()}`}>
          <Art sprite={iconOf(name)} className="pointer-events-none absolute top-1.5 left-0.5 size-8" />
          <NumberBox
            name={name + kind}
            label={`${nameOf(name)} ${kind.toLowerCase()}`}
            className={captionOf ? 'pb-3 pl-8' : 'pl-8'}
          />
          {captionOf && (
            <span className="pointer-events-none absolute right-0.5 bottom-1 left-7.5 text-center text-[11px] leading-3 font-semibold tracking-tight whitespace-nowrap text-dim max-sm:text-[11px]">
              {captionOf(name)}
            </span>
          )}
        </div>
      ))}
      {names.map((name) => (
        <FieldError key={name} name={name + kind} />
      ))}
    </>
  );
}

const STRUCTURES = {
  alpha: { bent: MOLECULES.alphaBent, linear: MOLECULES.alphaLinear },
  beta: { branched: MOLECULES.betaBranched, linear: MOLECULES.betaLinear },
};

export function SettingsForm(): ReactElement {
  const { config, errors } = useSetupForm();
  return (
    <>
      <RaceFields />
      <div className="grid grid-cols-[6.875rem_repeat(4,1fr)] items-center gap-1.5 max-sm:grid-cols-4">
        <span className="max-sm:hidden" />
        {ELEMENTS.map((element) => (
          <span key={element} aria-hidden className="eyebrow text-center">
            {element}
          </span>
        ))}
        <CountRow kind="Atoms" names={ELEMENTS} iconOf={(element) => ATOMS[element]} />
        <CountRow kind="Molecules" names={ELEMENTS} iconOf={(element) => moleculeOf(config, element)} />
        <CountRow
          kind="Blockers"
          names={ELEMENTS}
          iconOf={(element) => BLOCKERS[element]}
          captionOf={blockerName}
        />
        <CountRow
          kind="Powerups"
          names={ELEMENTS}
          iconOf={(element) => POWERUPS[element]}
          captionOf={powerupName}
        />
        <CountRow
          kind="Shields"
          names={SHIELDS}
          iconOf={(shield: Shield) => SHIELD_ICONS[shield]}
          captionOf={nameOf}
        />
      </div>
      {Object.entries(STRUCTURES).map(([element, shapes]) => (
        <Fragment key={element}>
          <ChoiceField
            name={`${element}Structure`}
            label={`${nameOf(element)} structure`}
            options={Object.entries(shapes).map(([value, sprite]) => ({
              value,
              label: nameOf(value),
              picture: <Art sprite={sprite} className="size-10" />,
            }))}
          >
            {(config[`${element}Structure`] === 'linear' || `${element}Spin` in errors) && (
              <ToggleBox name={`${element}Spin`} label={`${nameOf(element)} spin`}>
                <RotateCw aria-hidden className="size-4" />
                Spin
              </ToggleBox>
            )}
          </ChoiceField>
          <FieldError name={`${element}Spin`} />
        </Fragment>
      ))}
      <ChoiceField
        name="difficulty"
        label="Difficulty"
        options={[
          { value: 'easy', label: 'Easy', note: '1 drop a second' },
          { value: 'medium', label: 'Medium', note: '2 a second' },
          { value: 'hard', label: 'Hard', note: '4 a second' },
        ]}
      />
      <SliderField name="unit" label="Size" unit="L, % of the field" min={5} max={25} />
    </>
  );
}

/** The settings that go beyond the game's definition. */
function MoreForm(): ReactElement {
  return (
    <>
      <SliderField name="pace" label="Pace" unit="game speed, %" min={50} max={300} step={5} />
      <SliderField name="seconds" label="Time limit" unit="seconds" min={10} max={1800} step={10} />
      <ChoiceField
        name="breaking"
        label="Breaking an atom gives"
        options={[
          { value: 'full', label: 'Several', note: '2 to 4 smaller atoms' },
          { value: 'single', label: 'One', note: 'a single smaller atom' },
        ]}
      />
    </>
  );
}

export const moreSettings = {
  Form: MoreForm,
  note: 'speed, length, the blender, a fixed sky',
  keys: ['pace', 'seconds', 'breaking'],
};
