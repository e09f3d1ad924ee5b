import { type ReactElement, type ReactNode, useState } from 'react';
import { RefusalHint } from '@/components/shell/hud/RefusalHint';
import { TABLE } from '../art/Mat';
import { DrawingBoard, type Tool } from '../controls/DrawingBoard';
import { useOrientation } from '../scene/orientation';
import { Field } from '../scene/Scene';
import { useField } from '../hooks';
import { Banner, OutNotice, UpkeepNotice } from './Banner';
import { Lead } from './Lead';
import { MatchBar } from './MatchBar';
import { ResetButton } from './ResetButton';
import { Shop } from './Shop';
import { Statistics } from './Statistics';
import { ToolButton } from './ToolButton';

/** The panels go under the field, beside it on a low screen, and one each way on an upright one. */
const LAYOUT = [
  "[grid-template:'field_field'_minmax(0,1fr)_'figures_shop'_auto/minmax(0,1fr)_auto]",
  "portrait:[grid-template:'figures_figures'_auto_'field_shop'_minmax(0,1fr)/minmax(0,1fr)_auto]",
  "short:[grid-template:'field_figures'_minmax(0,1fr)_'field_shop'_auto/minmax(0,1fr)_21rem]",
  'low:grid-cols-[minmax(0,1fr)_11.5rem]!',
].join(' ');

interface Props {
  menu: ReactNode;
  cover?: ReactNode;
  onRestart?(): void;
}

export function Hud({ menu, cover, onRestart }: Props): ReactElement {
  const { isWatched } = useField();
  const orientation = useOrientation();
  const [tool, setTool] = useState<Tool>('cursor');
  const covers = (
    <>
      <DrawingBoard orientation={orientation} tool={tool} />
      <Banner />
      <OutNotice />
      <UpkeepNotice />
      <RefusalHint />
      {cover}
    </>
  );
  return (
    <div
      className="grid size-full grid-cols-1 grid-rows-[auto_auto_minmax(0,1fr)]"
      style={{ background: TABLE }}
    >
      <MatchBar>
        {!isWatched && <ToolButton tool={tool} onPick={setTool} />}
        {onRestart && <ResetButton onRestart={onRestart} />}
        {menu}
      </MatchBar>
      <Lead />
      <div
        className={`mx-auto grid w-full max-w-[220dvh] gap-2.5 p-2.5 compact:max-w-none compact:gap-1 compact:p-1 portrait:max-w-none ${LAYOUT}`}
      >
        <div className="min-h-0 [grid-area:field]">
          <Field orientation={orientation} cover={covers} />
        </div>
        <Statistics />
        <Shop />
      </div>
    </div>
  );
}
