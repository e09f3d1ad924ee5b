import {
  Atom,
  BatteryCharging,
  Bomb,
  ChevronsUp,
  CircleDot,
  Crosshair,
  Droplet,
  Fan,
  FlaskConical,
  Gauge,
  Gem,
  Hammer,
  Hand,
  HeartPulse,
  LifeBuoy,
  type LucideIcon,
  Magnet,
  Package,
  PackagePlus,
  Pill,
  Radar,
  Snowflake,
  Sparkles,
  Split,
  Sun,
  Tornado,
  Umbrella,
  Undo2,
  Waypoints,
  Wind,
  Zap,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { Family } from '@/game/outbreak/tuning';
import type { UpgradeId } from '@/game/outbreak/upgrades';
import type { UpgradeId as FirstUpgradeId } from '@/game/outbreak/v1/upgrades';

export const FAMILY_COLOURS: Record<Family, string> = {
  banks: '#ffe08a',
  chain: '#ffa877',
  atoms: '#ffa877',
  clusters: '#7ee8a2',
  shields: '#c3b4ff',
  blender: '#ff9fdf',
  powerups: '#7ff0e4',
  defence: '#8fc8ff',
};

// prettier-ignore
const ICONS: Record<string, LucideIcon> = {
  prism: Split, ricochet: Undo2, slingshot: Undo2, guideRails: Magnet, liveWalls: Zap,
  safetyNet: LifeBuoy, overdrive: Gauge, momentum: ChevronsUp, steadyHand: Hand, antibodies: HeartPulse, marksman: Crosshair,
  drill: Crosshair, needle: CircleDot, dye: Droplet, featherweight: Umbrella,
  shrapnel: Sparkles, catalyst: FlaskConical, criticalMass: Atom, coldSnap: Snowflake,
  hammer: Hammer, solvent: Droplet, yeast: Atom, primer: Bomb,
  capacitor: BatteryCharging, tesla: Waypoints, fanOut: Fan, payload: Package, resupply: PackagePlus,
  turbo: Tornado, supernova: Sun, tonic: Pill,
  tractorBeam: Radar, demolition: Bomb, arsenal: Gem, avalanche: Hand,
  heavyAtoms: CircleDot, thickAir: Wind, dome: Umbrella, counterweight: ChevronsUp, vaccine: Pill,
} satisfies Record<UpgradeId | FirstUpgradeId, LucideIcon>;

export function UpgradeIcon({
  id,
  family,
  className,
}: {
  id: string;
  family: Family;
  className: string;
}): ReactElement {
  const Icon = ICONS[id] ?? Atom;
  return (
    <svg
      aria-hidden
      viewBox="-22 -22 44 44"
      color={FAMILY_COLOURS[family]}
      className={`shrink-0 ${className}`}
    >
      <path
        d="M0-21 18.2-10.5V10.5L0 21-18.2 10.5V-10.5Z"
        fill="currentColor"
        fillOpacity={0.16}
        stroke="currentColor"
        strokeWidth={1.5}
        strokeLinejoin="round"
      />
      <Icon x={-11} y={-11} size={22} />
    </svg>
  );
}
