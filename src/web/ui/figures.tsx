import './figures.css';
import type { VNode } from 'preact';

/** A row of large numbers, each above its name. */
export function Figures({ of }: { of: Record<string, string | number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, figure]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export type Tone = 'good' | 'neutral' | 'warning' | 'bad';

export function Badge({ tone, children }: { tone: Tone; children: string }): VNode {
  return <span class={`badge ${tone}`}>{children}</span>;
}
