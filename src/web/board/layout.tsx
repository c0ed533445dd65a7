import './layout.css';
import type { ComponentChildren, VNode } from 'preact';
import { useTitle } from '../shell/page.js';
import { focusBoard } from '../state/use-keys.js';

interface LayoutProps {
  title: string;
  subtitle: string;
  tools?: ComponentChildren;
  board: VNode;
  /** The controls: beside the board on a wide screen, and under the thumb on a phone. */
  children: ComponentChildren;
  extras?: ComponentChildren;
}

/** The arrangement of every screen that has a board. */
export function BoardLayout({ title, subtitle, tools, board, children, extras }: LayoutProps): VNode {
  useTitle(title);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches clicks on the buttons inside
    <div class="layout" onMouseDown={keepFocusOnBoard}>
      <header class="layout-head">
        <div>
          <h1>{title}</h1>
          <p class="faint">{subtitle}</p>
        </div>
        <div class="layout-tools">{tools}</div>
      </header>
      {board}
      <section class="tray card stack" aria-label="Controls">
        {children}
      </section>
      <div class="layout-extras stack">{extras}</div>
    </div>
  );
}

/** A clicked button would take the focus, and the next Enter would press it again. */
function keepFocusOnBoard(event: MouseEvent): void {
  if (!(event.target instanceof Element && event.target.closest('button'))) return;
  event.preventDefault();
  focusBoard();
}
