/**
 * An answer to a request with `palette` or `marks` is not in the symbols that `Code` and `Feedback` promise, and
 * OpenAPI cannot make an answer's pattern depend on the request. So wherever such an answer can hold them, the
 * pattern stands under this keyword: validators pass over it, and `check:spec` and the tests hold it as before.
 */
export const DEFAULT_PATTERN = 'x-default-pattern';

const RENAMED: Record<string, { description: string }> = {
  Code: {
    description: `A \`Code\`, as \`${DEFAULT_PATTERN}\` has it, unless the request had a \`palette\`. Then it is in those names: joined if all are single characters, and else with spaces.`,
  },
  Feedback: {
    description: `\`Feedback\`, as \`${DEFAULT_PATTERN}\` has it, unless the request had \`marks\`. Then it is in those two letters.`,
  },
};

interface Document {
  paths: Record<string, Record<string, { requestBody?: object; responses: object }>>;
  components: { schemas: Record<string, object> };
}

export function allowRenaming(document: Document): void {
  const { schemas } = document.components;
  const answers = Object.values(document.paths)
    .flatMap((methods) => Object.values(methods))
    .filter(({ requestBody }) => schemasUsedBy(requestBody, schemas).has('PaletteInput'))
    .map(({ responses }) => responses);

  for (const name of schemasUsedBy([answers, schemas.Problem], schemas)) {
    const text = JSON.stringify(schemas[name])
      .replace(/(?<=\/schemas\/)(?:Code|Feedback)"/g, 'Named$&')
      .replaceAll('"pattern":', `"${DEFAULT_PATTERN}":`);
    if (name in RENAMED) schemas[`Named${name}`] = { ...JSON.parse(text), ...RENAMED[name] };
    else schemas[name] = JSON.parse(text);
  }
}

/** The names of the schemas that a part of the spec refers to, directly or through others. */
export function schemasUsedBy(
  part: unknown,
  schemas: Record<string, object>,
  names = new Set<string>(),
): Set<string> {
  for (const [, name] of JSON.stringify(part ?? {}).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
    if (!names.has(name)) schemasUsedBy(schemas[name], schemas, names.add(name));
  }
  return names;
}

/** The spec as it is for a request with neither field. */
export function withDefaultPatterns<Spec>(spec: Spec): Spec {
  return JSON.parse(JSON.stringify(spec).replaceAll(`"${DEFAULT_PATTERN}":`, '"pattern":'));
}
