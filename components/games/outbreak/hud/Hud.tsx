import type { ReactElement } from 'react';
import { PointerField } from '@/components/shell/hud/PointerField';
import { RefusalHint } from '@/components/shell/hud/RefusalHint';
import type { HudProps } from '@/components/shell/view';
import { FIELD } from '@/game/outbreak/measures';
import { useField } from '../hooks';
import { Scene } from '../scene/Scene';
import { AttackSign } from './AttackSign';
import { WaveBanner } from './Banners';
import { BossBar } from './BossBar';
import { Choices } from './Choices';
import { LevelTip } from './LevelTip';
import { Rail } from './Rail';
import { Status } from './Status';
import { Tools } from './Tools';

const RIGHT_BUTTON = 2;

export function Hud({ menu, cover }: HudProps): ReactElement {
  const { input } = useField().controls;
  const covers = (
    <>
      <div
        className="contents"
        onPointerDown={({ button }) => button === RIGHT_BUTTON && input.tap('switch')}
      >
        <PointerField bounds={FIELD} />
      </div>
      <Rail />
      <BossBar />
      <WaveBanner />
      <LevelTip />
      <AttackSign />
      <RefusalHint />
      {cover}
      <Choices />
    </>
  );
  return (
    <div className="size-full overflow-clip [container-type:size]">
      <div className="outbreak-hud">
        <div className="size-full [grid-area:field] portrait:pb-11">
          <Scene cover={covers} />
        </div>
        <Status menu={menu} />
        <Tools />
      </div>
    </div>
  );
}
