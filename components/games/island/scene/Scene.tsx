import { type ReactElement, type ReactNode, use, useEffect, useMemo, useRef } from 'react';
import { DriverContext } from '@/components/stage/contexts';
import { useAnimationFrames } from '@/components/stage/use-animation-frames';
import { useSize } from '@/components/stage/use-size';
import { mapOf } from '@/game/island/map/shipped';
import { holderOf } from '@/game/island/regions';
import type { State } from '@/game/island/state';
import { store } from '@/lib/client/store';
import { Land, RegionNames, Roads } from '../art/Chart';
import { isUpright, layOut, leastTextSize, scaleOf, viewBoxOf } from '../art/layout';
import { bannerOf } from '../art/palette';
import { terrainOf } from '../art/terrain';
import { useLive, useField, useSnapshot } from '../hooks';
import { Aim } from './Aim';
import { Bursts } from './Bursts';
import { Carriers } from './Carriers';
import { Fights } from './Fights';
import { Forecast } from './Forecast';
import { BOX } from './Piece';
import { Targets } from './Targets';
import { TownNames, Towns } from './Towns';

const selectMap = ({ config }: State): { setting: string } => ({ setting: config.map });
const selectHolders = (state: State): (number | null)[] =>
  state.map.regions.map((_, region) => holderOf(state, region));

function HeldRegions({ outlines }: { outlines: string[] }): ReactElement {
  const holders = useSnapshot(selectHolders);
  return (
    <g fillRule="evenodd" fillOpacity={0.16} strokeWidth={0.6}>
      {holders.map(
        (seat, region) =>
          seat !== null && (
            <path
              key={region}
              d={outlines[region]}
              fill={bannerOf(seat).colour}
              stroke={bannerOf(seat).colour}
            />
          ),
      )}
    </g>
  );
}

export function Scene({ cover, takesInput }: { cover?: ReactNode; takesInput?: boolean }): ReactElement {
  const driver = use(DriverContext);
  useAnimationFrames(driver.onFrame, driver.running);

  const frame = useRef<HTMLDivElement>(null);
  const controls = useField().controls;
  const size = useSize(frame);
  const isTall = isUpright(size);
  useEffect(() => store.set(controls.tallAtom, isTall), [controls, isTall]);
  const { setting } = useLive(selectMap);
  const layout = useMemo(() => layOut(mapOf(setting), isTall), [setting, isTall]);
  const { map, field } = layout;
  const terrain = useMemo(() => terrainOf(map, field), [map, field]);
  const leastText = leastTextSize(size, field);
  const { seed } = useField().playthrough;
  const layer = { viewBox: viewBoxOf(field), className: 'absolute inset-0 size-full will-change-transform' };

  const pixels = scaleOf(size, field);
  const origin = {
    left: size.width / 2 - (pixels * (field.width + BOX)) / 2,
    top: size.height / 2 - (pixels * (field.height + 1 + BOX)) / 2,
    width: pixels * BOX,
    height: pixels * BOX,
  };
  // What stands still has layers of its own, so that nothing that moves repaints it.
  return (
    <div
      ref={frame}
      data-stage="svg"
      className="island-sea island-frame absolute inset-0 overflow-clip rounded-xl"
    >
      <svg aria-hidden {...layer}>
        <Land terrain={terrain} field={field} />
        <HeldRegions outlines={terrain.regions} />
        <Roads map={map} />
        <RegionNames map={map} terrain={terrain} field={field} leastText={leastText} />
        <TownNames layout={layout} leastText={leastText} />
      </svg>
      {takesInput && (
        <svg aria-hidden {...layer}>
          <Aim map={map} />
        </svg>
      )}
      <div aria-hidden key={`${seed} ${setting}`} className="island-origin" style={origin}>
        <Towns layout={layout} leastText={leastText} />
        <Carriers map={map} />
        <Fights layout={layout} />
        <Bursts layout={layout} />
      </div>
      {takesInput && (
        <svg role="group" aria-label="The island" {...layer}>
          <g pointerEvents="none">
            <Forecast layout={layout} leastText={leastText} />
          </g>
          <Targets map={map} />
        </svg>
      )}
      {cover}
    </div>
  );
}
