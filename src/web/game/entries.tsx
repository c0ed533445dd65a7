import './entries.css';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Pages } from '../data/requests.js';
import { visitStore } from '../data/store.js';
import { Button } from '../ui/button.js';
import { Badge, type Tone } from '../ui/figures.js';
import { Progress } from '../ui/notice.js';

const TIME = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

export function describeTime(time: string): string {
  return TIME.format(new Date(time));
}

/** Which entry was opened, for the Back button to return to. */
const opened = visitStore<string | null>('opened', null);

interface EntryLinkProps {
  address: string;
  detail: string;
  badge: string;
  tone: Tone;
  children: ComponentChildren;
}

/** A link in a list of class `entries`: a game, a match or a challenge. */
export function EntryLink({ address, detail, badge, tone, children }: EntryLinkProps): VNode {
  const link = useRef<HTMLAnchorElement>(null);
  useLayoutEffect(() => {
    if (opened.get() !== address) return;
    link.current?.focus({ preventScroll: true });
    link.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <li>
      <a ref={link} class="inline spread" href={address} onClick={() => opened.update(() => address)}>
        <span>
          {children} <small class="faint">{detail}</small>
        </span>{' '}
        <Badge tone={tone}>{badge}</Badge>
      </a>
    </li>
  );
}

interface EntriesProps<T> {
  pages: Pages<T>;
  /** What they are, in the plural. */
  noun: string;
  children(item: T): VNode;
}

/** One of the player's lists, which grows by a page at each press. */
export function Entries<T>({ pages: { items, status, more }, noun, children }: EntriesProps<T>): VNode {
  return (
    <>
      <ul class="entries">{items?.map(children)}</ul>
      {items?.length === 0 && <p class="faint">None yet.</p>}
      <Progress of={status}>{`Fetching your ${noun}…`}</Progress>
      {more && <Button onPress={more}>Older {noun}</Button>}
    </>
  );
}
