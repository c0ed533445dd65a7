import './notice.css';
import type { ComponentChildren, VNode } from 'preact';
import type { Request } from '../state/use-request.js';
import { Button } from './button.js';

export function Notice({ children }: { children: ComponentChildren }): VNode {
  return <div class="notice">{children}</div>;
}

/** Fades in only after a moment, so that a prompt answer makes nothing flicker. */
export function Waiting({ children }: { children: string }): VNode {
  return (
    <p class="waiting">
      <span class="spinner" />
      {children}
    </p>
  );
}

interface ProgressProps {
  of: Request<unknown>;
  /** What to say while the answer is on its way. */
  children?: string;
}

/** Whatever stands between a request and its answer. */
export function Progress({ of: { waiting, trouble, retry }, children }: ProgressProps): VNode | null {
  if (trouble === undefined) return waiting && children ? <Waiting>{children}</Waiting> : null;
  return (
    <div class="notice trouble" role="alert">
      <p>
        {trouble.message} {trouble.mayPass && 'Nothing is lost: this page will keep trying.'}
      </p>
      {trouble.mayPass && <Button onPress={retry}>Try now</Button>}
    </div>
  );
}
