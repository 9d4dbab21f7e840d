<script setup lang="ts">
import { onBeforeUnmount, ref } from 'vue'
import type { Settings } from '../../src-main/host/messages/inputs.ts'
import { useLanStore } from '../lan/store.ts'
import { useSettingsStore } from '../stores/settings.ts'
import { useRefusal } from '../ui/refusal.ts'
import SegmentedField from '../ui/SegmentedField.vue'
import { playCue } from '../ui/sound.ts'
import SwitchField from '../ui/SwitchField.vue'

const speeds: Record<Settings['speed'], string> = { instant: 'Instant', brisk: 'Brisk', slow: 'Slow' }
const sizes: Record<Settings['textSize'], string> = { normal: 'Normal', large: 'Large', larger: 'Larger' }

const lan = useLanStore()
const settings = useSettingsStore()
const name = ref(settings.current?.name ?? '')
const refusal = useRefusal(() => name.value)

async function change(changes: Partial<Settings>): Promise<void> {
  refusal.value = await settings.change(changes)
  if (changes.sound) playCue('yourMove')
}

async function saveName(): Promise<void> {
  if (name.value !== settings.current?.name) await change({ name: name.value })
}

// Escape closes the dialog without the field ever being left.
onBeforeUnmount(saveName)
</script>

<template>
  <div v-if="settings.current" class="settings">
    <div v-if="lan.isOwner" class="field">
      <label class="label" for="own-name">Your name</label>
      <input
        id="own-name"
        v-model="name"
        class="input"
        maxlength="40"
        autocomplete="nickname"
        @change="saveName"
      />
      <p class="dim">New games start with this name, and your career follows it.</p>
    </div>
    <div class="field">
      <SegmentedField
        label="Speed"
        :choices="speeds"
        :model-value="settings.current.speed"
        @update:model-value="change({ speed: $event })"
      />
      <p class="dim">How long dice and cards stay on the board. You never have to wait for them.</p>
    </div>
    <SegmentedField
      label="Text size"
      :choices="sizes"
      :model-value="settings.current.textSize"
      @update:model-value="change({ textSize: $event })"
    />
    <div class="field">
      <SwitchField :model-value="settings.current.sound" @update:model-value="change({ sound: $event })">
        Sound
      </SwitchField>
      <p class="dim">Quiet cues for your dice, your move after a wait, and the end of a game.</p>
    </div>
    <div class="field">
      <SwitchField
        :model-value="settings.current.oneQuestionAtATime"
        @update:model-value="change({ oneQuestionAtATime: $event })"
      >
        One question at a time
      </SwitchField>
      <p class="dim">Global Resolution asks each choice by itself, and not on an agenda and a crisis desk.</p>
    </div>
    <p v-if="refusal" class="bad" role="alert">{{ refusal }}</p>
  </div>
</template>

<style scoped>
.settings {
  display: grid;
  gap: 1.25rem;
}

.field {
  display: grid;
  gap: 0.35rem;
}

.dim {
  font-size: var(--text-sm);
}
</style>
