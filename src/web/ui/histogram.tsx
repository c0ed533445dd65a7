import './histogram.css';
import type { VNode } from 'preact';
import { counted } from '../../core/words.js';

interface HistogramProps {
  /** `solvedIn[i]` were solved with i + 1 guesses. */
  solvedIn: number[];
  /** The columns to draw and the count that fills one, so that several histograms can share a scale. */
  columns?: number;
  tallest?: number;
}

export function Histogram({
  solvedIn,
  columns = solvedIn.length,
  tallest = Math.max(...solvedIn),
}: HistogramProps): VNode {
  const counts = Array.from({ length: columns }, (_, index) => solvedIn[index] ?? 0);
  const words = counts.flatMap((count, index) =>
    count ? `${count} in ${counted(index + 1, 'guess', 'guesses')}` : [],
  );
  return (
    <div class="histogram" role="img" aria-label={`Solved: ${words.join(', ') || 'none'}`}>
      {counts.map((count, index) => (
        <div key={index} style={{ '--share': count && count / tallest }}>
          <span class="histogram-count">{count > 0 && count.toLocaleString('en')}</span>
          {count > 0 && <span class="histogram-bar" />}
          <span class="histogram-guesses">{index + 1}</span>
        </div>
      ))}
    </div>
  );
}
