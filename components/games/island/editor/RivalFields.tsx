import { type ReactElement, useState } from 'react';
import { type IslandMap, titleOf } from '@/game/island/map/format';
import { canAttack, MAX_PILE, type Skill, SKILL_KEYS, SKILLS } from '@/game/island/skill';
import { bannerOf } from '../art/palette';
import { SKILL_LABELS, whyNoAttack } from '../skill-labels';
import { readCards } from './edits';
import { LABEL, TypedField } from '@/components/ui/TypedField';

export function RivalFields({
  map,
  onChange,
}: {
  map: IslandMap;
  onChange(map: IslandMap): void;
}): ReactElement {
  const [picked, setPicked] = useState(1);
  const seats = Array.from({ length: Math.max(1, map.homes.length - 1) }, (_, index) => index + 1);
  const seat = Math.min(picked, seats.length);
  const skill = map.rivals?.[seat - 1] ?? null;
  const setSkill = (next: Skill | null): void =>
    onChange({
      ...map,
      rivals: seats.map((each) => (each === seat ? next : (map.rivals?.[each - 1] ?? null))),
    });
  const levels = Object.entries(SKILLS);
  const level =
    skill &&
    (levels.find(([, each]) => SKILL_KEYS.every((key) => each[key] === skill[key]))?.[0] ?? 'custom');
  return (
    <div className="grid grid-cols-5 gap-1 max-sm:*:text-[10px] max-sm:[&_input]:px-1 max-sm:[&_select]:appearance-none max-sm:[&_select]:text-xs sm:grid-cols-9 sm:gap-1.5 short:grid-cols-3">
      <label className={LABEL}>
        Rival
        <select
          className="text-input px-1"
          value={seat}
          onChange={({ target }) => setPicked(Number(target.value))}
        >
          {seats.map((each) => (
            <option key={each} value={each}>
              {bannerOf(each).name}
            </option>
          ))}
        </select>
      </label>
      <label className={skill ? LABEL : `${LABEL} col-span-2`}>
        Plays
        <select
          className="text-input px-1"
          value={level ?? ''}
          onChange={({ target }) => setSkill(levels.find(([name]) => name === target.value)?.[1] ?? null)}
        >
          <option value="">As in building mode</option>
          {levels.map(([name]) => (
            <option key={name} value={name}>
              {titleOf(name)}
            </option>
          ))}
          {level === 'custom' && <option value="custom">Custom</option>}
        </select>
      </label>
      {skill &&
        SKILL_KEYS.map((key) => (
          <TypedField
            key={key}
            label={SKILL_LABELS[key]}
            value={String(skill[key])}
            onType={(text) => setSkill({ ...skill, [key]: readCards(text)[0] ?? 0 })}
          />
        ))}
      {skill && !canAttack(skill, MAX_PILE) && (
        <p className="col-span-full text-sm text-warning">{whyNoAttack(bannerOf(seat).name, skill)}</p>
      )}
    </div>
  );
}
