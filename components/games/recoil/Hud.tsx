import { useAtomValue } from 'jotai';
import type { ReactElement, ReactNode } from 'react';
import { Meter, Readout } from '@/components/shell/hud/Readout';
import { TouchStick } from '@/components/shell/hud/TouchStick';
import { Art } from '@/components/stage/ArtSheet';
import { cssColour } from '@/components/stage/sprite-art';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { BOSS_NAMES } from '@/game/recoil/boss';
import { recoil } from '@/game/recoil/definition';
import { ENEMIES } from '@/game/recoil/measures';
import { MOST_REFITS, priceOf } from '@/game/recoil/refits';
import type { State } from '@/game/recoil/state';
import { deviceAtom } from '@/lib/client/input/device';
import { formatSeconds } from '@/lib/formats/time';
import { ENEMY_TINT, MARKS } from './art';
import { RefitOffer } from './RefitOffer';
import { Scene } from './scene/Scene';
import { useLive } from './hooks';

/** A longer limit is seldom met, so the clock then counts up. */
const COUNTS_DOWN_FROM = 600;

const selectFigures = ({
  ship,
  config,
  score,
  multiplier,
  tick,
}: State): Record<'health' | 'full' | 'score' | 'multiplier' | 'seconds' | 'limit', number> => ({
  health: ship.health,
  full: config.health,
  score,
  multiplier,
  seconds: Math.floor(tick / TICKS_PER_SECOND),
  limit: config.seconds,
});

function Figures(): ReactElement {
  const { health, full, score, multiplier, seconds, limit } = useLive(selectFigures);
  return (
    <>
      <Meter label="Health" value={health} max={full} className="w-40 min-w-16 shrink">
        <div className="eyebrow text-[11px] compact:tracking-normal compact:normal-case">Health</div>
        <div className="flex gap-1 compact:gap-0.5">
          {Array.from({ length: full }, (_, index) => (
            <span
              key={index}
              className={`h-3.5 max-w-7 flex-1 rounded-xs border ${index >= health ? 'border-line' : health === 1 ? 'border-danger bg-danger' : 'border-accent bg-accent'}`}
            />
          ))}
        </div>
      </Meter>
      <Readout label="Score" value={recoil.formatScore(score)} className="min-w-[3.5em] text-accent" />
      <Readout label="Multiplier" value={`×${multiplier}`} />
      {limit > COUNTS_DOWN_FROM ? (
        <Readout label="Time" value={formatSeconds(seconds)} />
      ) : (
        <Readout label="Time left" value={formatSeconds(limit - seconds)} />
      )}
    </>
  );
}

function selectBoss({ boss, enemies }: State): { name?: string; guards: number; share: number } {
  const queen = enemies.find(({ kind }) => kind === 'queen');
  const guards = enemies.filter(({ kind }) => kind === 'guard').length;
  const share = Math.ceil((20 * (queen?.health ?? 0)) / ENEMIES.queen.health) / 20;
  return { name: boss ? BOSS_NAMES[boss.formation] : undefined, guards, share };
}

function BossBar(): ReactElement | null {
  const { name, guards, share } = useLive(selectBoss);
  if (!name) return null;
  const colour = cssColour(ENEMY_TINT.queen);
  return (
    <div className="pointer-events-none absolute top-16 left-2 grid w-36 gap-1 rounded-xl bg-night/75 px-3 py-1.5 text-xs">
      <b className="font-display text-sm" style={{ color: colour }}>
        {name}
      </b>
      <span>{share === 0 ? 'It is coming' : guards > 0 ? `Guards left: ${guards}` : 'Hit the Queen'}</span>
      <span
        className="h-1.5 origin-left rounded-full"
        style={{ background: guards > 0 ? '#fff' : colour, scale: `${share} 1` }}
      />
    </div>
  );
}

function selectPurse(state: State): { purse: number; price: number; canGrow: boolean } {
  const price = priceOf(state);
  const canGrow = state.rules.hasRefits && state.refits.length < MOST_REFITS && !state.hasOffer;
  return { purse: Math.min(price, state.purse), price, canGrow };
}

function Purse(): ReactElement | null {
  const { purse, price, canGrow } = useLive(selectPurse);
  if (!canGrow) return null;
  return (
    <p className="pointer-events-none absolute top-8 left-1.5 flex items-center rounded-full bg-night/75 pr-3 pl-1 font-display text-sm font-bold text-warning">
      <Art sprite={MARKS.shard} className="size-6" />
      {purse < price ? `${price - purse} more for a refit` : 'Refit at the next lull'}
    </p>
  );
}

export function Hud({ menu, cover }: { menu: ReactNode; cover?: ReactNode }): ReactElement {
  const covers = (
    <>
      <TouchStick className="right-6 bottom-8 short:bottom-4" />
      <Purse />
      <BossBar />
      <RefitOffer />
      {cover}
    </>
  );
  return (
    <div className="grid size-full grid-cols-1 grid-rows-[auto_minmax(0,1fr)]">
      <div className="border-b border-line/60">
        <div className="mx-auto flex max-w-4xl items-center justify-between gap-2.5 max-sm:gap-1.5 py-1.5 pr-1 pl-3 compact:py-0.5">
          <Figures />
          {menu}
        </div>
      </div>
      <Scene hasMap cover={covers} takesPointer />
    </div>
  );
}

function selectHint({ score, tick, shards, collected }: State): { hint?: 'fly' | 'collect' } {
  if (shards.length > 0 && collected.count < 2) return { hint: 'collect' };
  return { hint: score < 30 && tick < 20 * TICKS_PER_SECOND ? 'fly' : undefined };
}

export function FirstHint(): ReactElement | null {
  const how = { keys: 'Hold the mouse button or an arrow key', touch: 'Lean the stick', pad: 'Lean a stick' }[
    useAtomValue(deviceAtom)
  ];
  const { hint } = useLive(selectHint);
  if (!hint) return null;
  return (
    <p className="pointer-events-none absolute inset-x-3 bottom-3 touch:bottom-44 short:bottom-3! mx-auto w-fit rounded-2xl bg-night/75 px-3 py-1 text-center text-sm font-semibold">
      {hint === 'fly'
        ? `${how} to fire. You fly the other way.`
        : 'Gold shards are worth the most. Fire away from one to fly to it.'}
    </p>
  );
}
