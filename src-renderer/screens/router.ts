import { createRouter, createWebHashHistory } from 'vue-router'
import HomeScreen from './HomeScreen.vue'
import NewGameScreen from './NewGameScreen.vue'
import OpenTable from './OpenTable.vue'
import ResultScreen from './ResultScreen.vue'
import RulesScreen from './RulesScreen.vue'
import SettingsScreen from './SettingsScreen.vue'
import TableScreen from './TableScreen.vue'

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: HomeScreen },
    { path: '/new/:game', component: NewGameScreen, props: true },
    { path: '/rules/:game', component: RulesScreen, props: true },
    { path: '/settings', component: SettingsScreen },
    {
      path: '/table/:id',
      component: OpenTable,
      props: true,
      children: [
        { path: '', component: TableScreen },
        { path: 'result', component: ResultScreen },
      ],
    },
    { path: '/:unknown(.*)', redirect: '/' },
  ],
})

router.afterEach(() => window.scrollTo({ top: 0 }))
