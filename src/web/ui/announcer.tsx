import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

const ID = 'announcer';

/** Enough to hold everything that one move can cause. */
const KEPT = 4;

/** The one live region. It stays on the page: screen readers ignore a region that arrives with its text. */
export function Announcer(): VNode {
  return <div id={ID} class="unseen" role="log" aria-live="polite" />;
}

export function announce(text: string): void {
  const region = document.getElementById(ID);
  region?.append(Object.assign(document.createElement('p'), { textContent: text }));
  if (region && region.children.length > KEPT) region.firstElementChild?.remove();
}

/** Has screen readers say `text` each time that it changes. */
export function useAnnouncement(text: string | null | undefined): void {
  useLayoutEffect(() => {
    if (text) announce(text);
  }, [text]);
}
