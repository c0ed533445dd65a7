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

/** A person's name, whose own direction of writing does not spill into the text around it. */
export function Name({ children }: { children: string }): VNode {
  return (
    <strong>
      <bdi>{children}</bdi>
    </strong>
  );
}
