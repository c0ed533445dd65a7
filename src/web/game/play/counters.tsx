import './counters.css';
import type { VNode } from 'preact';
import { guessesOf, hasAids, maxGuessesOf, type PlayState, turnsOf } from '../../data/play-state.js';
import { positionOf, useSolver } from '../../data/requests.js';
import { localStore, useStore } from '../../data/store.js';
import { useAnnouncement } from '../../ui/announcer.js';
import { Switch } from '../../ui/fields.js';
import { countGuesses, describeCodesLeft } from '../words.js';

const savedCounting = localStore('counting', false);

/** The guesses left and, for those who want it, the codes left. */
export function Counters({ state }: { state: PlayState }): VNode {
  return (
    <div class="cluster spread counters">
      <strong>{countGuesses(maxGuessesOf(state) - guessesOf(state).length)} left</strong>
      {hasAids(state) && <CodesLeft state={state} />}
    </div>
  );
}

function CodesLeft({ state }: { state: PlayState }): VNode {
  const isCounting = useStore(savedCounting);
  const position = positionOf(state.rules, turnsOf(state));
  const { data, failureReason } = useSolver(isCounting ? ['count', position] : null, (api) =>
    api.findCandidates(position),
  );
  const count = data && describeCodesLeft(data.candidates);
  useAnnouncement(count);
  const standIn = failureReason ? 'No count for now' : 'Codes left';
  return (
    <Switch
      label={count ?? standIn}
      value={isCounting}
      onChange={(value) => savedCounting.update(() => value)}
    />
  );
}
