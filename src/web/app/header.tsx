import './header.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Route } from '../data/route.js';
import { localStore, useStore } from '../data/store.js';
import { Button } from '../ui/button.js';
import { useMedia } from '../ui/hooks.js';
import logo from './logo.svg';

type Screen = Route['screen'];

const SECTIONS: { name: string; address: string; screens: Screen[] }[] = [
  { name: 'Play', address: '#/', screens: ['play', 'new', 'game', 'challenge', 'review'] },
  {
    name: 'Versus',
    address: '#/versus',
    screens: ['versus', 'match', 'join', 'round', 'one-device', 'secret', 'results'],
  },
  { name: 'Puzzles', address: '#/puzzles', screens: ['puzzles', 'puzzle'] },
  { name: 'Solver', address: '#/solve', screens: ['solve', 'solve/review', 'analysis'] },
  { name: 'Strategies', address: '#/strategies', screens: ['strategies'] },
  { name: 'Stats', address: '#/stats', screens: ['stats', 'player'] },
  { name: 'Rules', address: '#/rules', screens: ['rules'] },
];

export function Header({ screen }: { screen: Screen }): VNode {
  return (
    <header class="masthead inline">
      <span class="brand inline">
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
const savedTheme = localStore<Theme | null>('theme', null);

function ThemeButton(): VNode {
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
