// ESLint's rules. Paths are from the repository's root, where `run` calls it.

import { readFileSync } from 'node:fs';
import js from '@eslint/js';
import compat from 'eslint-plugin-compat';
import globals from 'globals';

const { browserslist } = JSON.parse(readFileSync(new URL('package.json', import.meta.url), 'utf8'));

const MARKUP_SINKS = ['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'setHTMLUnsafe'];

export default [
  { ignores: ['bindings/js/{dist,dist-site,lib/wasm}/'] },
  js.configs.recommended,
  {
    rules: {
      eqeqeq: 'error',
      'max-lines': ['error', 300],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  {
    files: ['engine/web/**'],
    languageOptions: { globals: globals.browser },
    rules: {
      'no-eval': 'error',
      'no-restricted-properties': [
        'error',
        ...MARKUP_SINKS.map((property) => ({
          property,
          message: 'Text must stay text: use dom.js.',
        })),
      ],
    },
  },
  {
    files: ['engine/web/**', 'bindings/js/{lib,site}/**'],
    plugins: { compat },
    settings: { browsers: browserslist, lintAllEsApis: true },
    rules: { 'compat/compat': 'error' },
  },
  {
    files: ['browser-tests/**', 'bindings/js/**'],
    // Functions that a test hands to the browser run there.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
