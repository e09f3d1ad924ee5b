import { useAtomValue } from 'jotai';
import { Flag, Infinity as Endless } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { KeyHint } from '@/components/shell/KeyHint';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { SHIELDS } from '@/game/elements/elements';
import type { State } from '@/game/outbreak/state';
import { isHeld } from '@/game/outbreak/course';
import { upgradeOf } from '@/game/outbreak/versions';
import { FAMILY_COLOURS, UpgradeIcon } from '../art/UpgradeIcon';
import { useField, useLive } from '../hooks';

function selectHold(state: State): { phase?: State['phase']; toGo?: number } {
  if (!isHeld(state) || state.ending) return {};
  const { phase, tick, phaseAt, tuning } = state;
  return {
    phase,
    toGo: tuning.choosingTicks && Math.ceil((tuning.choosingTicks - tick + phaseAt) / TICKS_PER_SECOND),
  };
}

interface CardProps {
  index: number;
  name: string;
  text: string;
  note?: ReactNode;
  icon: ReactNode;
}

function Card({ index, name, text, note, icon }: CardProps): ReactElement {
  const reached = useAtomValue(useField().controls.cardAtom);
  return (
    <HudButton
      action={`pick-${index}`}
      label={`${name}. ${text}`}
      isOn={reached === index}
      className="w-full gap-[1em] rounded-2xl bg-panel p-[0.8em] text-left hover:border-accent aria-pressed:bg-raised aria-pressed:outline-2 aria-pressed:outline-accent short:gap-1.5 short:p-1.5"
    >
      {icon}
      <span className="flex-1 leading-tight">
        <span className="block font-display text-[1.4em] font-bold short:text-[1.1em]">{name}</span>
        <span className="block text-dim">{text}</span>
        {note}
      </span>
      <KeyHint action={`shield-${SHIELDS[index]}`} />
    </HudButton>
  );
}

const ICON = 'size-[4.2em] shrink-0 short:size-8';

function UpgradeCard({ id, index }: { id: string; index: number }): ReactElement {
  const { state } = useField();
  const { name, text, family } = upgradeOf(state, id);
  const kin = state.upgrades.map((each) => upgradeOf(state, each)).findLast((each) => each.family === family);
  const note = kin && (
    <span className="mt-0.5 block font-semibold short:hidden" style={{ color: FAMILY_COLOURS[family] }}>
      Goes with your {kin.name}
    </span>
  );
  return (
    <Card
      index={index}
      name={name}
      text={text}
      note={note}
      icon={<UpgradeIcon id={id} family={family} className={ICON} />}
    />
  );
}

/** While the game is held: three upgrades or, with Earth cured, whether to go on. */
export function Choices(): ReactElement | null {
  const { phase, toGo } = useLive(selectHold);
  const { offer } = useField().state;
  if (!phase) return null;
  const isCured = phase === 'cured';
  const title = isCured ? 'Earth is cured' : 'Pick an upgrade';
  return (
    <div
      role="group"
      aria-label={title}
      className={`absolute inset-0 z-20 grid animate-(--arrive) gap-[0.7em] px-[7%] text-center text-[max(12px,2.5cqw,min(14px,3.6cqw))] short:gap-1 short:px-1 ${isCured ? 'grid-rows-[1fr] pt-[20%] pb-3' : 'content-end bg-linear-to-b from-transparent from-35% to-night/80 to-60% pb-[4%]'}`}
    >
      <h2
        className={`leading-tight font-extrabold short:text-lg ${isCured ? 'text-[3.4em] [text-shadow:0_2px_18px_#1c3f8f]' : 'mx-auto rounded-full bg-night/85 px-[0.6em] text-[2.2em]'}`}
      >
        {title}
      </h2>
      {isCured ? (
        <>
          <Card
            index={0}
            name="Come home"
            text="End the run here, in the sun."
            icon={<Flag className={`${ICON} p-[0.8em] text-warning short:p-1`} />}
          />
          <Card
            index={1}
            name="Keep going"
            text="The waves grow ever faster. Play on for score."
            icon={<Endless className={`${ICON} p-[0.8em] text-accent short:p-1`} />}
          />
        </>
      ) : (
        offer.map((id, index) => <UpgradeCard key={id} id={id} index={index} />)
      )}
      {Boolean(toGo) && (
        <p className="mx-auto rounded-full bg-night/80 px-3 text-dim">The first is taken in {toGo} s</p>
      )}
    </div>
  );
}
