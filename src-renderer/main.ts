import '@fontsource-variable/fraunces/index.css'
import '@fontsource-variable/inter/index.css'
import './ui/tokens.css'
import { createPinia } from 'pinia'
import { createApp } from 'vue'
import App from './App.vue'
import { router } from './screens/router.ts'

createApp(App).use(createPinia()).use(router).mount('#app')
