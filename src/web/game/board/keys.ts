import { useLayoutEffect, useRef } from 'preact/hooks';

/** What a key does now, if anything. Letters come in upper case. */
export type KeyMap = (key: string) => (() => void) | undefined;

/** Listens to the whole page, so that nothing need be clicked before typing. */
export function useKeys(keyMap: KeyMap): void {
  const latest = useRef(keyMap);
  latest.current = keyMap;

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      if (isForBrowser(event)) return;
      const action = latest.current(event.key.length === 1 ? event.key.toUpperCase() : event.key);
      if (action === undefined) return;
      event.preventDefault();
      if (event.repeat && event.key === 'Enter') return;
      focusBoard();
      action();
    };
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);
}

/** Takes the focus off whichever button had it, so that Enter plays the row. */
export function focusBoard(): void {
  document.querySelector<HTMLElement>('.board')?.focus({ preventScroll: true });
}

/** For a button after whose press the play goes on at the board. */
export function onBoard(action: () => void): () => void {
  return () => {
    action();
    focusBoard();
  };
}

function isForBrowser({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  if (ctrlKey || metaKey || altKey || !(target instanceof Element)) return true;
  if (document.querySelector('dialog[open]')) return true;
  if (target.matches('[type=text], textarea:not([readonly])')) return true;
  if (target.matches('[type=radio]')) return key.startsWith('Arrow');
  return (key === 'Enter' || key === ' ') && target.matches('a, button, summary');
}
