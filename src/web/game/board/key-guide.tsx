import './key-guide.css';
import type { VNode } from 'preact';

/** The keyboard's side of a screen: keys, set apart by spaces, and what they do. */
export function KeyGuide({ keys }: { keys: [keys: string, effect: string][] }): VNode {
  return (
    <ul class="key-guide" aria-label="Keys">
      {keys.map(([names, effect]) => (
        <li key={effect}>
          {names.split(' ').map((name) => (
            <kbd key={name}>{name}</kbd>
          ))}{' '}
          {effect}
        </li>
      ))}
    </ul>
  );
}
