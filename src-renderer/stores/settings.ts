import { defineStore } from 'pinia'

export const useSettingsStore = defineStore('settings', () => ({ beat: 1000, animates: true }))
