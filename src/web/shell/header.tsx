import './header.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { saved, useSaved } from '../state/saved.js';
import { Button } from '../ui/button.js';
import logo from './logo.svg';
import type { Route } from './route.js';

type Screen = Route['screen'];

const SECTIONS: { name: string; address: string; screens: Screen[] }[] = [
  { name: 'Play', address: '#/', screens: ['play', 'new', 'game', 'challenge', 'review', 'secret'] },
  { name: 'Solver', address: '#/solve', screens: ['solve', 'solve/review'] },
  { name: 'Strategies', address: '#/strategies', screens: ['strategies'] },
  { name: 'Stats', address: '#/stats', screens: ['stats'] },
  { name: 'Rules', address: '#/rules', screens: ['rules'] },
];

export function Header({ screen }: { screen: Screen }): VNode {
  return (
    <header class="masthead">
      <span class="brand">
        <img src={logo} alt="" width="26" height="26" />
        <span>Mastermind</span>
      </span>
      <nav aria-label="Sections">
        {SECTIONS.map(({ name, address, screens }) => (
          <a key={name} href={address} aria-current={screens.includes(screen) ? 'page' : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <ThemeButton />
    </header>
  );
}

type Theme = 'light' | 'dark';

/** Null follows the system. */
const savedTheme = saved<Theme | null>('theme', null);

function ThemeButton(): VNode {
  const [chosen, update] = useSaved(savedTheme);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen ?? 'system';
  }, [chosen]);
  const system: Theme = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const other: Theme = (chosen ?? system) === 'dark' ? 'light' : 'dark';
  return (
    <Button
      look="icon"
      icon={other === 'dark' ? 'moon' : 'sun'}
      onPress={() => update(() => (other === system ? null : other))}
    >
      Use the {other} theme
    </Button>
  );
}
