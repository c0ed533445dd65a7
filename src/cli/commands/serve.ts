import { serve } from '../../api/server/serve.js';

export function run({ host, port }: { host?: string; port?: number }): Promise<void> {
  const { env } = process;
  return serve({ ...env, HOST: host ?? env.HOST, PORT: port?.toString() ?? env.PORT });
}
