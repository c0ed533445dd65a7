import './histogram.css';
import type { VNode } from 'preact';
import { countGuesses } from '../../core/words.js';

/** "13K": a column on a phone has room for no more. */
const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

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
  const words = counts.flatMap((count, index) => (count ? `${count} in ${countGuesses(index + 1)}` : []));
  return (
    <div class="histogram" role="img" aria-label={`Solved: ${words.join(', ') || 'none'}`}>
      {counts.map((count, index) => (
        <div key={index} style={{ '--share': count && count / tallest }}>
          <span class={`histogram-count ${count >= 100 ? 'wide' : ''}`}>
            {count > 0 && SHORT.format(count)}
          </span>
          {count > 0 && <span class="histogram-bar" />}
          <span class="histogram-guesses">{index + 1}</span>
        </div>
      ))}
    </div>
  );
}
