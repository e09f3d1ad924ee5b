// The small build, since all of framer-motion would be a tenth of a game's download.
import { spring } from 'framer-motion';
import { useAnimate } from 'framer-motion/mini';
import type { PointerEvent, ReactElement, ReactNode } from 'react';
import { isRefusal } from '@/game/engine/definition';
import { prefersReducedMotion } from '@/lib/client/reduced-motion';
import { useField, useEvents } from '../field';
import { useView } from '../view';

interface Props {
  action: string;
  /** What screen readers get in place of its icons, figures and key. */
  label: string;
  isOn?: boolean;

  className?: string;
  children: ReactNode;
}

export const SPRING = { type: spring, stiffness: 600, damping: 14 };

/** Does what its action's key does, for as long as it is held. It springs under a finger, and wobbles when the rules refuse. */
export function HudButton({ action, label, isOn, className = '', children }: Props): ReactElement {
  const {
    controls: { input },
    isWatched,
  } = useField();
  const { actionOf } = useView();
  const [scope, animate] = useAnimate<HTMLButtonElement>();

  useEvents((event) => {
    if (!isRefusal(event) || actionOf(event.command) !== action || prefersReducedMotion()) return;
    animate(
      scope.current,
      { translate: [0, -6, 5, -3, 2, 0].map((pixels) => `${pixels}px`) },
      { duration: 0.3 },
    );
  });

  // Pointer events, since a second finger makes no click.
  const press = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    input.press(action, `pointer ${event.pointerId}`);
    if (!prefersReducedMotion()) animate(scope.current, { scale: 0.86 }, { duration: 0.06 });
  };
  const release = (event: PointerEvent): void => {
    input.release(`pointer ${event.pointerId}`);
    if (!prefersReducedMotion()) animate(scope.current, { scale: 1 }, SPRING);
  };

  return (
    <button
      ref={scope}

      aria-pressed={isOn}
      disabled={isWatched}
      data-action={action}
      className={`hud-button ${className}`}
      onPointerDown={press}
      onPointerUp={release}
      onPointerCancel={release}
      onMouseDown={(event) => event.preventDefault()}
      onContextMenu={(event) => event.preventDefault()}
      // A click that no pointer made comes from Enter or a screen reader.
      onClick={(event) => event.detail === 0 && input.tap(action)}
    >
      <span className="sr-only">{label}</span>
      <span aria-hidden className="contents">
        {children}
      </span>
    </button>
  );
}
