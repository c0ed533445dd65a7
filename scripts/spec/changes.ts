import { apiCompare, type Diff } from 'api-smart-diff';

export interface Change {
  breaking: boolean;
  /** Such as "remove paths /games get". */
  text: string;
}

/** What differs between two versions of the spec, wording and examples apart. */
export function changesBetween(before: object, after: object): Change[] {
  return apiCompare(structuredClone(before), structuredClone(after))
    .diffs.filter((diff) => !isWording(diff))
    .map((diff) => ({ breaking: breaksClients(diff), text: `${diff.action} ${diff.path.join(' ')}` }));
}

function isWording({ path, type }: Diff): boolean {
  return type === 'annotation' ? !path.includes('operationId') : /json examples?\b/.test(path.join(' '));
}

/** The library's verdict, but where this API promises more or less than it assumes. */
function breaksClients({ path, action, type, after }: Diff): boolean {
  const [parent, key] = path.slice(-2);
  const inAnswer = path.includes('responses');
  // Generated clients are written against these names.
  if (key === 'operationId' || (parent === 'schemas' && action === 'remove')) return true;
  // Any other change to a schema is judged where the schema is used.
  if (path[0] === 'components') return false;
  // Even an optional field: a request with an unknown one is refused, and a client may read `secret`.
  if (parent === 'properties') return action === 'remove' || type === 'breaking';
  if (inAnswer && (key === 'type' || (key === 'nullable' && after === true))) return true;
  // The spec says that the enums in answers may grow.
  if (inAnswer && parent === 'enum' && action === 'add') return false;
  return type === 'breaking';
}
