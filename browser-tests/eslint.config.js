// Paths are from the repository's root, where `run` calls ESLint.

import js from '@eslint/js';
import globals from 'globals';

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
    files: ['browser-tests/**', 'bindings/js/**'],
    // Functions that a test hands to the browser run there.
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
  },
];
