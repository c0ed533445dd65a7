import './header.css';
import type { VNode } from 'preact';
import logo from './logo.svg';
import type { Route } from './route.js';
import { ThemeButton } from './theme-button.js';

type Screen = Route['screen'];

const SECTIONS: { name: string; address: string; screens: Screen[] }[] = [
  { name: 'Play', address: '#/', screens: ['play', 'new', 'game', 'challenge', 'review'] },
  {
    name: 'Versus',
    address: '#/versus',
    screens: ['versus', 'match', 'join', 'round', 'one-device', 'secret', 'results'],
  },
  { name: 'Solver', address: '#/solve', screens: ['solve', 'solve/review'] },
  { name: 'Strategies', address: '#/strategies', screens: ['strategies'] },
  { name: 'Stats', address: '#/stats', screens: ['stats', 'player'] },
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
