import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { defineConfig, type Plugin } from 'vite';
import { compression } from 'vite-plugin-compression2';

const API_PATHS = '^/(games|matches|invitations|challenges|players|solver|puzzles|docs|openapi)';

export default defineConfig({
  // Relative addresses let a proxy serve the game under any path.
  base: './',
  // Compressed once and as tightly as possible, so that the server need only pick a file.
  plugins: [typefaceLicense(), compression({ include: /\.(html|js|css|svg)$/ })],
  css: {
    transformer: 'lightningcss',
    // Every rule of a screen's style sheet must name a class of its own, so that it can reach no other screen.
    lightningcss: { cssModules: { pure: true } },
  },
  build: {
    outDir: '../../dist/web',
    emptyOutDir: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: false,
    license: { fileName: 'licenses.md' },
  },
  server: { proxy: { [API_PATHS]: `http://127.0.0.1:${process.env.PORT ?? 3000}` } },
});

/** Vite collects the licences of bundled scripts only. */
function typefaceLicense(): Plugin {
  return {
    name: 'typeface-license',
    async generateBundle() {
      const path = createRequire(import.meta.url).resolve('@fontsource-variable/outfit/LICENSE');
      this.emitFile({ type: 'asset', fileName: 'typeface-license.txt', source: await readFile(path) });
    },
  };
}
