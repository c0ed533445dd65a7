import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { localStore, useStore } from '../state/store.js';
import { useMedia } from '../state/use-media.js';
import { Button } from '../ui/button.js';

type Theme = 'light' | 'dark';

/** Null follows the system. */
const savedTheme = localStore<Theme | null>('theme', null);

export function ThemeButton(): VNode {
  const chosen = useStore(savedTheme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? 'system';
  }, [chosen]);
  const system = useMedia('(prefers-color-scheme: dark)') ? 'dark' : 'light';
  const other: Theme = (chosen ?? system) === 'dark' ? 'light' : 'dark';
  return (
    <Button
      look="icon"
      icon={other === 'dark' ? 'moon' : 'sun'}
      onPress={() => savedTheme.update(() => (other === system ? null : other))}
    >
      Use the {other} theme
    </Button>
  );
}
