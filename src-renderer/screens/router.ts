import { createRouter, createWebHashHistory } from 'vue-router'
import FindScreen from '../lan/FindScreen.vue'
import HostLobby from '../lan/HostLobby.vue'
import BackupScreen from './BackupScreen.vue'
import BackupsScreen from './BackupsScreen.vue'
import CampaignScreen from './CampaignScreen.vue'
import CampaignsScreen from './CampaignsScreen.vue'
import CareerScreen from './CareerScreen.vue'
import ChallengesScreen from './ChallengesScreen.vue'
import DebriefScreen from './DebriefScreen.vue'
import DeletedScreen from './DeletedScreen.vue'
import HomeScreen from './HomeScreen.vue'
import NewCampaignScreen from './NewCampaignScreen.vue'
import NewGameScreen from './NewGameScreen.vue'
import OpenTable from './OpenTable.vue'
import OwnScenarioScreen from './OwnScenarioScreen.vue'
import ReplayScreen from './ReplayScreen.vue'
import ResultScreen from './ResultScreen.vue'
import RetryScreen from './RetryScreen.vue'
import RulesScreen from './RulesScreen.vue'
import SavesScreen from './SavesScreen.vue'
import ScenariosScreen from './ScenariosScreen.vue'
import SettingsScreen from './SettingsScreen.vue'
import TableScreen from './TableScreen.vue'

export const router = createRouter({
  history: createWebHashHistory(),
  routes: [
    { path: '/', component: HomeScreen },
    { path: '/new/:game', component: NewGameScreen, props: true },
    { path: '/rules/:game', component: RulesScreen, props: true },
    { path: '/saves', component: SavesScreen },
    { path: '/deleted', component: DeletedScreen },
    { path: '/backups', component: BackupsScreen },
    { path: '/backups/:backup', component: BackupScreen, props: true },
    { path: '/campaigns', component: CampaignsScreen },
    { path: '/campaigns/new', component: NewCampaignScreen },
    { path: '/campaign/:id', component: CampaignScreen, props: true },
    { path: '/scenarios/:game', component: ScenariosScreen, props: true },
    { path: '/scenario/:id', component: OwnScenarioScreen, props: true },
    { path: '/career', component: CareerScreen },
    { path: '/challenge', component: ChallengesScreen },
    { path: '/replay/:id', component: ReplayScreen, props: true },
    { path: '/review/:id', component: DebriefScreen, props: true },
    { path: '/review/:id/again', component: RetryScreen, props: true },
    { path: '/lobby/:id?', component: HostLobby, props: true },
    { path: '/join', component: FindScreen },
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

router.afterEach((to, from) => {
  if (to.fullPath !== from.fullPath) window.scrollTo({ top: 0 })
})
