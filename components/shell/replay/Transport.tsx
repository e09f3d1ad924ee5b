import { useAtomValue } from 'jotai';
import { Pause, Play, RotateCcw, SkipForward } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Playback } from './use-playback';

interface Props {
  playback: Playback;
  title: string;
  subtitle: string;
  /** Seconds. */
  moments: readonly number[];
  children: ReactNode;
}

/** A replay's bar: whose it is, pause, seek and speed. */
export function Transport({ playback, title, subtitle, moments, children }: Props): ReactElement {
  const { seconds, isPlaying, speed, timeAt } = playback;
  const second = useAtomValue(playback.secondAtom);
  const [label, Icon] = isPlaying
    ? ['Pause', Pause]
    : second < seconds
      ? ['Play', Play]
      : ['Watch again', RotateCcw];
  return (
    <div className="z-10 flex flex-wrap items-center gap-x-2 gap-y-1 border-t border-line/60 bg-panel p-2 compact:p-1">
      <h1 className="max-w-48 min-w-0 px-2 leading-tight portrait:max-w-none portrait:flex-1">
        <bdi className="block truncate">{title}</bdi>{' '}
        <span className="block truncate font-sans text-xs font-normal text-dim">{subtitle}</span>
      </h1>
      <div className="flex flex-1 items-center gap-2 portrait:order-last portrait:basis-full">
        <button autoFocus aria-label={label} className="button px-0" onClick={playback.toggle}>
          <Icon />
        </button>
        <div className="relative flex w-0 flex-1">
          {moments.map((moment) => (
            <span
              key={moment}
              data-moment
              className="pointer-events-none absolute top-1.5 size-1.5 rotate-45 bg-warning"
              style={{ left: `calc(5px + (100% - 16px) * ${moment / seconds})` }}
            />
          ))}
          <input
            type="range"
            aria-label="Position"
            aria-valuetext={`${timeAt(second)} of ${timeAt(seconds)}`}
            className="h-11 w-0 flex-1 cursor-pointer accent-accent"
            max={seconds}
            value={second}
            onChange={(event) => playback.seek(event.target.valueAsNumber)}
          />
        </div>
        {moments.length > 0 && (
          <button
            aria-label="Next big moment"
            title="Next big moment"
            className="button px-0"
            onClick={() => playback.seek(moments.find((moment) => moment > second) ?? moments[0] ?? 0)}
          >
            <SkipForward />
          </button>
        )}
        <span aria-hidden className="text-xs whitespace-nowrap text-dim max-[24rem]:hidden">
          {timeAt(second)} / {timeAt(seconds)}
        </span>
        <button aria-label={`Speed: ${speed}×`} className="button w-13 px-0" onClick={playback.changeSpeed}>
          {speed}×
        </button>
      </div>
      {children}
    </div>
  );
}
