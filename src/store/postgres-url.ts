/** pg checks the certificate and the host in all of these, and warns at length that it will stop. */
const LAX_SSL_MODE = /(?<=[?&]sslmode=)(prefer|require|verify-ca)(?=&|$)/;

const OPTIONS = /(?<=[?&])options=[^&]*/;
const SEARCH_PATH = /(?<=^|\s)(?:-c\s*|--)search[_-]path=((?:\\.|\S)+)/;

export interface PostgresUrl {
  connectionString: string;
  /** Taken out of `options`, which poolers refuse, to be set in each transaction. */
  searchPath: string | undefined;
}

/** By pattern, since pg reads URLs that `URL` does not, such as those with no host. */
export function parsePostgresUrl(url: string): PostgresUrl {
  let searchPath: string | undefined;
  const strict = url.includes('uselibpqcompat=true') ? url : url.replace(LAX_SSL_MODE, 'verify-full');
  const connectionString = strict.replace(OPTIONS, (parameter) => {
    const options = new URLSearchParams(parameter).get('options') ?? '';
    searchPath = SEARCH_PATH.exec(options)?.[1].replace(/\\(.)/g, '$1');
    if (searchPath === undefined) return parameter;
    return `options=${encodeURIComponent(options.replace(SEARCH_PATH, '').trim())}`;
  });
  return { connectionString, searchPath };
}
