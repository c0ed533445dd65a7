import './dialog.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button } from './button.js';
import { submitting } from './fields.js';

interface DialogProps {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. The browser traps the focus, and gives it back. */
function Dialog({ title, onClose, children }: DialogProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // The browser focuses the first tile, which then looks chosen.
    element?.querySelector<HTMLElement>('.choices:has(:focus) :checked')?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class="dialog card" aria-labelledby={heading} onClose={onClose}>
      <div class="stack">
        <h2 id={heading}>{title}</h2>
        {children}
      </div>
      <Button look="icon" icon="close" onPress={onClose}>
        Close
      </Button>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  action: string;
  onConfirm(): void;
}

export function Confirm({ action, onConfirm, children, ...dialog }: ConfirmProps): VNode {
  return (
    <Dialog {...dialog}>
      {children}
      <div class="cluster dialog-actions">
        <Button onPress={dialog.onClose}>Cancel</Button>
        <Button look="danger" onPress={onConfirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}

interface FormDialogProps extends ConfirmProps {
  /** Stays in view with the button, however long the form is. */
  news?: ComponentChildren;
}

/** A dialog of choices, which Enter accepts. */
export function FormDialog({ action, news, onConfirm, children, ...dialog }: FormDialogProps): VNode {
  return (
    <Dialog {...dialog}>
      <form class="stack" onSubmit={submitting(onConfirm)}>
        {children}
        <div class="dialog-foot stack">
          {news}
          <Button look="primary">{action}</Button>
        </div>
      </form>
    </Dialog>
  );
}

/** A button that destroys something, and so asks first. */
export function DeleteButton({ name, ...confirm }: Omit<ConfirmProps, 'onClose'> & { name: string }): VNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button look="danger" icon="trash" onPress={() => setAsking(true)}>
        {name}
      </Button>
      {isAsking && <Confirm {...confirm} onClose={() => setAsking(false)} />}
    </>
  );
}
