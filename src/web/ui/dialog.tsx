import './dialog.css';
import { type ComponentChildren, createPortal, type VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, type ButtonProps } from './button.js';
import { submitting } from './fields.js';

interface DialogProps {
  title: string;
  /** The name of the button that accepts it. */
  action: string;
  /** Whether what it does cannot be undone. */
  isDanger?: boolean;
  /** Stays in view with the button, however long the form is. */
  news?: ComponentChildren;
  onConfirm(): void;
  onClose(): void;
  children: ComponentChildren;
}

/** A form that is open for as long as it is rendered. The browser traps the focus, and gives it back. */
export function Dialog({ title, action, isDanger, news, onConfirm, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The browser focuses the first tile, which then looks chosen.
    element?.querySelector<HTMLElement>('.choices:has(:focus) :checked')?.focus();
    return () => element?.close();
  }, []);
  // It takes no style from the place where it is asked for.
  return createPortal(
    <dialog ref={dialog} class="dialog card" aria-labelledby={heading} onClose={onClose}>
      <form class="stack" onSubmit={submitting(onConfirm)}>
        <h2 id={heading}>{title}</h2>
        {children}
        <div class={isDanger ? 'cluster dialog-actions' : 'stack tight dialog-foot'}>
          {news}
          {isDanger && <Button onPress={onClose}>Cancel</Button>}
          <Button look={isDanger ? 'danger' : 'primary'}>{action}</Button>
        </div>
      </form>
      <Button look="icon" icon="close" onPress={onClose}>
        Close
      </Button>
    </dialog>,
    document.querySelector('main') ?? document.body,
  );
}

export type Question = Omit<DialogProps, 'onClose'>;
type ConfirmProps = Question & Pick<ButtonProps, 'look' | 'icon' | 'disabled'>;

/** A button for what cannot be undone, which asks first. The question goes when the button does, or is disabled. */
export function ConfirmButton(props: ConfirmProps & { name: string }): VNode {
  const { name, look = 'danger', icon, disabled, ...question } = props;
  const [isAsking, setAsking] = useState(false);
  useLayoutEffect(() => setAsking(false), [disabled]);
  return (
    <>
      <Button look={look} icon={icon} disabled={disabled} onPress={() => setAsking(true)}>
        {name}
      </Button>
      {isAsking && <Dialog isDanger {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
