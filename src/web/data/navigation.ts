import { useLayoutEffect, useState } from 'preact/hooks';
import { addressOf, parseRoute, type Route } from './route.js';

export interface Visit {
  route: Route;
  /** Counts the moves made, so that each one opens its screen anew. */
  count: number;
}

export function useVisit(): Visit {
  const [visit, setVisit] = useState({ route: parseRoute(location.hash), count: 0 });
  useLayoutEffect(() => {
    // Screens scroll by themselves. The browser would put the open row back behind the tray.
    history.scrollRestoration = 'manual';
    const arrive = (): void => {
      scrollTo(0, 0);
      setVisit(({ count }) => ({ route: parseRoute(location.hash), count: count + 1 }));
    };
    addEventListener('hashchange', arrive);
    return () => removeEventListener('hashchange', arrive);
  }, []);
  return visit;
}

export function goTo(route: Route): void {
  history.pushState(null, '', addressOf(route));
  dispatchEvent(new Event('hashchange'));
}

/** Leaves a place that the Back button should not return to. */
export function redirectTo(route: Route): void {
  history.replaceState(null, '', addressOf(route));
  dispatchEvent(new Event('hashchange'));
}

/** Changes the address of the open screen, and leaves the screen as it is. */
export function renameVisit(route: Route): void {
  history.replaceState(history.state, '', addressOf(route));
}

/** An address to give to someone else. */
export function linkTo(route: Route): string {
  return location.origin + location.pathname + addressOf(route);
}
