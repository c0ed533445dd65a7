import './notice.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Request } from '../state/use-request.js';
import { useAnnouncement } from './announcer.js';
import { Button } from './button.js';

export function Notice({ children }: { children: ComponentChildren }): VNode {
  return <div class="notice">{children}</div>;
}

/** A prompt answer should make nothing flicker. */
const QUIET_MS = 400;

function Waiting({ children }: { children: string }): VNode | null {
  const [isLate, setLate] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLate(true), QUIET_MS);
    return () => clearTimeout(timer);
  }, []);
  useAnnouncement(isLate ? children : null);
  if (!isLate) return null;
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
      {!trouble.isRefusal && <Button onPress={retry}>Try again</Button>}
    </div>
  );
}
