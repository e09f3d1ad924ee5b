import * as Primitive from '@radix-ui/react-dialog';
import clsx from 'clsx';
import { X } from 'lucide-react';
import { type MouseEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';

interface Props {
  title: string;
  /** Without it, the dialog stays until one of its buttons leads elsewhere. */
  onClose?(): void;
  wide?: boolean;
  /** The title is then for screen readers alone. */
  hidesTitle?: boolean;
  children: ReactNode;
}

/** Focus starts on the element marked `data-first`, if there is one. */
export function Dialog({ title, onClose, wide, hidesTitle, children }: Props): ReactElement {
  const focusFirst = (event: Event): void => {
    const first = (event.target as HTMLElement).querySelector<HTMLElement>('[data-first]');
    if (first) event.preventDefault();
    first?.focus({ preventScroll: true });
  };
  const [opener] = useState(() => document.activeElement);
  const giveFocusBack = (): void => {
    if (opener instanceof HTMLElement && document.activeElement === document.body) opener.focus();
  };
  // A touch that began before the dialog opened would click whatever is now under the finger, so it is ignored.
  const wasPressed = useRef(false);
  const dropStrayTap = (event: MouseEvent): void => {
    if (wasPressed.current || (event.nativeEvent as PointerEvent).pointerType !== 'touch') return;
    event.preventDefault();
    event.stopPropagation();
  };
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className="fixed inset-0 z-40 flex items-center justify-center bg-night/70 p-3 short:p-1.5">
          <Primitive.Content
            className={clsx(
              'card relative max-h-full w-full animate-(--rise) overflow-y-auto bg-panel p-6 shadow-2xl outline-none compact:p-4 short:py-3',
              wide ? 'max-w-3xl' : 'max-w-lg',
            )}
            aria-describedby={undefined}
            onPointerDownCapture={() => (wasPressed.current = true)}
            onClickCapture={dropStrayTap}
            onOpenAutoFocus={focusFirst}
            onCloseAutoFocus={giveFocusBack}
            onInteractOutside={(event) => event.preventDefault()}
          >
            <Primitive.Title
              className={hidesTitle ? 'sr-only' : 'mb-4 pr-10 text-2xl short:mb-2.5 short:text-xl'}
            >
              {title}
            </Primitive.Title>
            {children}
            {onClose && (
              <Primitive.Close
                aria-label="Close"
                className="button button-quiet absolute top-2 right-2 px-0 short:top-0.5"
              >
                <X />
              </Primitive.Close>
            )}
          </Primitive.Content>
        </Primitive.Overlay>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
