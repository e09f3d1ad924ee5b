import type { ReactElement } from 'react';
import { FIELD } from '@/game/outbreak/measures';
import { CITY, skyline } from '../../elements/scenery';

/** The city's lights go out in this many steps, as the infection rises. */
export const LIGHT_STEPS = 5;

export interface Row {
  walls: string;
  /** The windows that go dark at each step. */
  windows: string[];
}

/** A row of KuVid's towers. */
export function rowOf(...plan: Parameters<typeof skyline>): Row {
  const { walls, warmWindows, coolWindows } = skyline(...plan);
  const panes = (warmWindows + coolWindows).split(/(?=M)/);
  const windows = Array.from({ length: LIGHT_STEPS }, (_, step) =>
    panes.filter((_pane, index) => index % LIGHT_STEPS === step).join(''),
  );
  return { walls, windows };
}

interface Props {
  row: Row;
  wall: string;
  light: string;
  /** The steps of its lights that are still on. */
  lit: number;
  /** The height of its foot. */
  foot?: number;
}

export function Skyline({ row, wall, light, lit, foot = FIELD.height }: Props): ReactElement {
  return (
    <g transform={`translate(${(FIELD.width - CITY.width) / 2} ${foot - CITY.height})`}>
      <path d={row.walls} fill={wall} />
      <path d={row.windows.slice(0, lit).join('')} fill={light} />
    </g>
  );
}
