import {
  type InputHTMLAttributes,
  type ReactElement,
  type ReactNode,
  type SubmitEvent,
  useId,
  useState,
} from 'react';
import { messageOf } from '@/lib/client/notices';
import { Problem } from './Problem';

interface FieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string;
  hint?: string;
}

export function TextField({ label, hint, ...input }: FieldProps): ReactElement {
  const id = useId();
  return (
    <div className="grid gap-1 text-sm">
      <label htmlFor={id} className="font-semibold">
        {label}
      </label>
      <input
        id={id}
        type="text"
        required
        autoCapitalize="none"
        spellCheck={false}
        aria-describedby={hint && `${id}-hint`}
        className="text-input"
        {...input}
      />
      {hint && (
        <p id={`${id}-hint`} className="text-xs text-dim">
          {hint}
        </p>
      )}
    </div>
  );
}

interface FormProps {
  submit: string;
  isDangerous?: boolean;
  /** Whatever it throws is shown above the button, and the fields keep their text. */
  onSubmit(field: (name: string) => string): Promise<void>;
  children: ReactNode;
}

export function Form({ submit, isDangerous, onSubmit, children }: FormProps): ReactElement {
  const [problem, setProblem] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const send = async (event: SubmitEvent<HTMLFormElement>): Promise<void> => {
    event.preventDefault();
    if (isBusy) return;
    const data = new FormData(event.currentTarget);
    setBusy(true);
    setProblem(undefined);
    await onSubmit((name) => String(data.get(name) ?? '')).catch((error: unknown) =>
      setProblem(messageOf(error)),
    );
    setBusy(false);
  };
  return (
    // POST, so that a password typed before the page is live never lands in the address.
    <form method="post" className="grid gap-3" onSubmit={send}>
      {children}
      <Problem>{problem}</Problem>
      <button
        aria-busy={isBusy}
        className={`button aria-busy:opacity-60 ${isDangerous ? 'button-danger' : 'button-primary'}`}
      >
        {submit}
      </button>
    </form>
  );
}
