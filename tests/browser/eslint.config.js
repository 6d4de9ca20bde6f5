import js from '@eslint/js';
import globals from 'globals';

export default [
  js.configs.recommended,
  {
    // Both sets: these files run in Node and hand functions to the page.
    languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error' },
  },
];
