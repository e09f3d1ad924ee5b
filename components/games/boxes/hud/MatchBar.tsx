import { Square, Swords, Table2 } from 'lucide-react';
import { type ReactElement, type ReactNode, useCallback } from 'react';
import { HudButton } from '@/components/shell/hud/HudButton';
import { KeyHint } from '@/components/shell/KeyHint';
import { SALARY_TICKS, salaryOf, ticksToSalary } from '@/game/boxes/salary';
import type { State } from '@/game/boxes/state';
import { isRanked, loneHuman } from '@/game/boxes/statistics';
import { TICKS_PER_SECOND } from '@/game/engine/definition';
import { useLive, useField } from '../hooks';

const selectRunning = ({ running }: State): { running: boolean } => ({ running });

function RunButton(): ReactElement {
  const { running } = useLive(selectRunning);
  const Icon = running ? Square : Swords;
  return (
    <HudButton
      action="run"
      label={running ? 'Stop the battle' : 'Start the battle'}
      className={`shrink-0 justify-center gap-2 px-2.5 font-display font-bold roomy:w-30 compact:gap-1 compact:text-sm ${running ? '' : 'border-accent bg-accent text-night'}`}
    >
      <Icon className="size-4.5" fill={running ? 'currentColor' : 'none'} />
      <span className="w-9 max-sm:hidden">{running ? 'Stop' : 'Start'}</span>
      <KeyHint action="run" className="max-sm:hidden" />
    </HudButton>
  );
}

/** A lone player's money, and for everyone, how near the next pay is. */
function Pay(): ReactElement {
  const { controls } = useField();
  const { money, salary, seconds, isUnranked } = useLive(
    useCallback(
      (state: State) => {
        const [player, other] = controls.playersOf(state);
        const own = other ? undefined : player;
        return {
          money: own?.money,
          salary: own && salaryOf(state, own.seat),
          seconds: Math.ceil(ticksToSalary(state) / TICKS_PER_SECOND),
          isUnranked: !controls.online && loneHuman(state) !== undefined && !isRanked(state),
        };
      },
      [controls],
    ),
  );
  return (
    <div className="mr-auto flex min-w-0 items-center gap-x-3 leading-tight max-sm:flex-col max-sm:items-start">
      {money !== undefined && (
        <b
          role="img"
          aria-label={`Money: ${money}`}
          className="min-w-[2.6em] font-display text-2xl leading-none text-warning compact:text-lg compact:leading-none"
        >
          ${money}
        </b>
      )}
      <span
        role="img"
        aria-label={`Salary in: ${seconds} s`}
        className="flex items-center gap-1.5 text-sm whitespace-nowrap text-dim compact:text-[11px]"
      >
        <span className="flex gap-0.5">
          {Array.from({ length: SALARY_TICKS / TICKS_PER_SECOND }, (_, index) => (
            <span
              key={index}
              data-meter
              className={`h-2.5 w-3 rounded-xs compact:h-2 compact:w-1.5 ${index < SALARY_TICKS / TICKS_PER_SECOND - seconds + 1 ? 'bg-warning' : 'bg-line'}`}
            />
          ))}
        </span>
        {salary === undefined ? 'Pay' : `+$${salary}`} <span className="max-sm:hidden">in {seconds} s</span>
      </span>
      {isUnranked && (
        <span
          role="status"
          className="text-xs whitespace-nowrap text-danger compact:text-[11px] compact:leading-none"
        >
          Not ranked
        </span>
      )}
    </div>
  );
}

interface Props {
  showsStatistics: boolean;
  onStatistics(): void;
  /** The match's other buttons. */
  children: ReactNode;
}

export function MatchBar({ showsStatistics, onStatistics, children }: Props): ReactElement {
  const { isWatched, controls } = useField();
  return (
    <div className="flex items-center gap-x-4 border-b border-line/60 bg-night px-3 py-1.5 compact:gap-x-1.5 compact:px-1.5 compact:py-0.5">
      {!isWatched && !controls.online && <RunButton />}
      <Pay />
      <div className="flex gap-1.5 compact:gap-1">
        <button
          aria-label="Statistics"
          aria-expanded={showsStatistics}
          className="hud-button shrink-0 justify-center gap-2 px-2.5 text-sm font-semibold aria-expanded:border-accent"
          // Focus stays on the field, since Space there resets the match.
          onMouseDown={(event) => event.preventDefault()}
          onClick={onStatistics}
        >
          <Table2 className="size-4.5" /> <span className="compact:hidden">Statistics</span>
        </button>
        {children}
      </div>
    </div>
  );
}
