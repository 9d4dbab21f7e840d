/** For the linter, which cannot read a component's types. vue-tsc reads the real ones. */
declare module '*.vue' {
  import type { DefineComponent } from 'vue'
  const component: DefineComponent
  export default component
}
