import type { ReactElement } from 'react';
import { useSetupForm } from '@/components/shell/build/setup-form';
import { ChoiceField, FieldError, NumberBox } from '@/components/shell/build/fields';
import { type Config } from '@/game/island/config';
import { canAttack, SKILLS } from '@/game/island/skill';
import { titleOf } from '@/game/island/map/format';
import { mapOf } from '@/game/island/map/shipped';
import { skillOf } from '@/game/island/rivals';
import { bannerOf } from './art/palette';
import { MapField } from './editor/MapField';
import { SKILL_LABELS, whyNoAttack } from './skill-labels';
import { Voyage } from './Voyage';

type Numbers = Partial<Record<keyof Config, string>>;

const GAME: Numbers = {
  drawWait: 'Your draw wait, s',
  highChance: 'Your high cards, %',
  speed: 'Your speed, %',
  seconds: 'Time limit, s',
  topCard: 'Highest card',
  startCards: 'Starting cards',
  handLimit: 'Most in a hand',
  townLimit: 'Most in a town',
};

function NumberGrid({ numbers }: { numbers: Numbers }): ReactElement {
  return (
    <div className="grid grid-cols-4 items-end gap-1.5">
      {Object.entries(numbers).map(([name, label]) => (
        <div key={name} className="grid gap-0.5 text-center">
          <span aria-hidden className="text-xs leading-tight text-dim">
            {label}
          </span>
          <NumberBox name={name} label={label} />
        </div>
      ))}
      {Object.keys(numbers).map((name) => (
        <FieldError key={name} name={name} />
      ))}
    </div>
  );
}

function Skills(): ReactElement {
  const { config, edit } = useSetupForm();
  return (
    <div className="grid grid-cols-[6.5rem_1fr] items-center gap-x-3 gap-y-1 max-sm:grid-cols-1">
      <span className="text-sm font-semibold">Computer</span>
      <div role="group" aria-label="Computer" className="grid grid-cols-3 gap-1.5">
        {Object.entries(SKILLS).map(([name, skill]) => (
          <button
            key={name}
            type="button"
            className="option"
            aria-pressed={Object.entries(skill).every(([key, value]) => config[key] === value)}
            onClick={() => Object.entries(skill).forEach(([key, value]) => edit(key, String(value)))}
          >
            {titleOf(name)}
          </button>
        ))}
      </div>
    </div>
  );
}

/** Which rivals the map has settings for, and which could never attack by numbers. */
function RivalNotes(): ReactElement {
  const config = useSetupForm().config as Config;
  const map = mapOf(config.map);
  const seats = Array.from({ length: config.rivals }, (_, index) => index + 1);
  const own = seats.filter((seat) => skillOf({ map, config }, seat) !== config);
  const idle = seats.find((seat) => !canAttack(skillOf({ map, config }, seat), config.townLimit));
  return (
    <div role="status" className="text-sm empty:hidden">
      {own.length > 0 && (
        <p className="text-dim">
          This map has its own settings for{' '}
          {new Intl.ListFormat('en-GB').format(own.map((seat) => bannerOf(seat).name))}. Edit the map to
          change them.
        </p>
      )}
      {idle && (
        <p className="text-warning">
          {whyNoAttack(
            own.includes(idle) ? bannerOf(idle).name : 'The computer',
            skillOf({ map, config }, idle),
          )}
        </p>
      )}
    </div>
  );
}

export function SettingsForm(): ReactElement {
  return (
    <>
      <Voyage />
      <MapField />
      <ChoiceField
        name="combat"
        label="Combat"
        options={[
          { value: 'classic', label: 'Classic', note: '9 against 2 leaves 2' },
          { value: 'attrition', label: 'Attrition', note: '9 against 2 leaves 7' },
        ]}
      />
      <NumberGrid numbers={GAME} />
      <hr className="my-0.5 border-line/60" />
      <ChoiceField
        name="rivals"
        label="Rivals"
        options={['One', 'Two', 'Three'].map((label, index) => ({ value: String(index + 1), label }))}
      />
      <Skills />
      <NumberGrid numbers={SKILL_LABELS} />
      <FieldError name="people" />
      <RivalNotes />
    </>
  );
}
