import './entries.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { visitStore } from '../data/store.js';
import { Badge, type Tone } from '../ui/badge.js';

const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function describeTime(time: string): string {
  return TIME.format(new Date(time));
}

/** Which entry was opened, for the Back button to return to. */
const opened = visitStore<string | null>('opened', null);

interface EntryProps {
  address: string;
  detail: string;
  badge: string;
  tone: Tone;
  children: ComponentChildren;
}

/** A link in a list of class `entries`: a game, a match or a challenge. */
export function Entry({ address, detail, badge, tone, children }: EntryProps): VNode {
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    if (opened.get() !== address) return;
    link.current?.focus({ preventScroll: true });
    link.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <li>
      <a ref={link} href={address} onClick={() => opened.update(() => address)}>
        <span>
          {children} <small class="faint">{detail}</small>
        </span>{' '}
        <Badge tone={tone}>{badge}</Badge>
      </a>
    </li>
  );
}
