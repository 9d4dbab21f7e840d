import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig, includeIgnoreFile } from 'eslint/config'
import globals from 'globals'
import { join } from 'node:path'
import ts from 'typescript-eslint'
import { tooNew } from './build/browsers/too-new.ts'

export default defineConfig(
  includeIgnoreFile(join(import.meta.dirname, '.gitignore')),
  js.configs.recommended,
  ts.configs.strict,
  { ignores: ['src-renderer/**'], languageOptions: { globals: globals.node } },
  {
    files: ['src-renderer/**', 'tests/e2e/**'],
    languageOptions: { globals: globals.browser },
  },
  {
    name: 'source is linted with its types',
    files: ['{src-main,src-preload,src-renderer,build,scripts}/**/*.{ts,vue}', '*.config.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, extraFileExtensions: ['.vue'] } },
    rules: {
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      // A new action with no case would otherwise do nothing, and say nothing.
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['**/*.vue'],
    extends: [vue.configs['flat/recommended']],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      'vue/block-lang': ['error', { script: { lang: 'ts' } }],
      'vue/component-api-style': ['error', ['script-setup']],
      'vue/no-v-html': 'error',
      // The type checker knows every name, and that an optional prop may be missing.
      'no-undef': 'off',
      'vue/require-default-prop': 'off',
    },
  },
  {
    name: "the page runs in guests' browsers",
    files: ['src-renderer/**/*.{ts,vue}'],
    plugins: { browsers: { rules: { 'too-new': tooNew } } },
    rules: { 'browsers/too-new': 'error' },
  },
  {
    name: 'tests have no types to show a floating promise',
    files: ['tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression[callee.object.name="fc"][callee.property.name="assert"]',
          message: 'Await it, or the test may end before its property fails.',
        },
      ],
    },
  },
  { rules: { eqeqeq: 'error' } },
  prettier,
)
