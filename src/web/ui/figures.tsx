import './figures.css';
import type { ComponentChildren, VNode } from 'preact';

/** A row of large numbers, each above its name. */
export function Figures({ of }: { of: Record<string, string | number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, figure]) => (
        <div key={name}>
          <dt class="small faint">{name}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}

export type Tone = 'good' | 'neutral' | 'warning' | 'bad';

export function Badge({ tone, children }: { tone: Tone; children: string }): VNode {
  return <span class={`badge small ${tone}`}>{children}</span>;
}

/** A person's name, whose own direction of writing does not spill into the text around it. */
export function Name({ children }: { children: string }): VNode {
  return (
    <strong>
      <bdi>{children}</bdi>
    </strong>
  );
}

interface TableProps {
  /** The names of the columns. A column may have none. */
  head?: ComponentChildren[];
  caption?: ComponentChildren;
  class?: string;
  'aria-label'?: string;
  /** Its `Line`s. */
  children: ComponentChildren;
}

export function Table({ head, caption, children, ...table }: TableProps): VNode {
  const heads = head?.map((name, column) =>
    name ? (
      <th key={column} scope="col">
        {name}
      </th>
    ) : (
      <td key={column} />
    ),
  );
  return (
    <table class="table" {...table}>
      {caption && <caption>{caption}</caption>}
      {heads && (
        <thead>
          <tr>{heads}</tr>
        </thead>
      )}
      <tbody>{children}</tbody>
    </table>
  );
}

/** A table's row: its name, and then its `td`s. */
export function Line({ name, children }: { name: ComponentChildren; children: ComponentChildren }): VNode {
  return (
    <tr>
      <th scope="row">{name}</th>
      {children}
    </tr>
  );
}
