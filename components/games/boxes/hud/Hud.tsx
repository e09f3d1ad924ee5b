import { atom, useAtom } from 'jotai';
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
import { MatchFacts } from './MatchFacts';
import { ResetButton } from './ResetButton';
import { Shop } from './Shop';
import { Statistics } from './Statistics';
import { ToolButton } from './ToolButton';

/** The shop goes under the field, or beside it on a screen that is low or upright. */
const LAYOUT = [
  "[grid-template:'field_field'_minmax(0,1fr)_'figures_shop'_auto/minmax(0,1fr)_auto]",
  "portrait:[grid-template:'figures_figures'_auto_'field_shop'_minmax(0,1fr)/minmax(0,1fr)_auto]",
  "short:[grid-template:'field_figures'_minmax(0,1fr)_'field_shop'_auto/minmax(0,1fr)_21rem]",
  'low:grid-cols-[minmax(0,1fr)_11.5rem]!',
].join(' ');
const LAYOUT_WITHOUT_FIGURES = [
  "[grid-template:'field'_minmax(0,1fr)_'shop'_auto/minmax(0,1fr)] *:last:justify-self-center",
  "portrait:[grid-template:'field_shop'_minmax(0,1fr)/minmax(0,1fr)_auto]",
  "short:[grid-template:'field_shop'_minmax(0,1fr)/minmax(0,1fr)_auto]",
].join(' ');

/** Kept from one match to the next. */
const showsStatisticsAtom = atom(false);

interface Props {
  menu: ReactNode;
  cover?: ReactNode;
  onRestart?(): void;
}

export function Hud({ menu, cover, onRestart }: Props): ReactElement {
  const { isWatched } = useField();
  const orientation = useOrientation();
  const [tool, setTool] = useState<Tool>('cursor');
  const [showsStatistics, setShowsStatistics] = useAtom(showsStatisticsAtom);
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
      <MatchBar showsStatistics={showsStatistics} onStatistics={() => setShowsStatistics(!showsStatistics)}>
        {!isWatched && <ToolButton tool={tool} onPick={setTool} />}
        {onRestart && <ResetButton onRestart={onRestart} />}
        {menu}
      </MatchBar>
      <Lead />
      <div
        className={`mx-auto grid w-full max-w-[220dvh] gap-2.5 p-2.5 compact:max-w-none compact:gap-1 compact:p-1 portrait:max-w-none ${showsStatistics ? LAYOUT : LAYOUT_WITHOUT_FIGURES}`}
      >
        <div className="min-h-0 w-full [grid-area:field]">
          <Field orientation={orientation} cover={covers} />
        </div>
        {showsStatistics && (
          <div className="grid min-h-0 min-w-0 grid-cols-1 grid-rows-[minmax(0,1fr)_auto] gap-0.5 [grid-area:figures]">
            <Statistics />
            <MatchFacts />
          </div>
        )}
        <Shop isColumn={!showsStatistics} />
      </div>
    </div>
  );
}
