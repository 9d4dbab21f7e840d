<script setup lang="ts">
import { CircleHelp, Dices } from '@lucide/vue'
import { computed, useId, useTemplateRef, watch } from 'vue'
import type { Option } from '../../../src-main/engine/prompt.ts'
import type { Row } from '../../../src-main/engine/sheet.ts'
import { useDraftStore } from '../../stores/draft.ts'
import { useSheetStore } from '../../stores/sheet.ts'
import GameIcon from '../../ui/GameIcon.vue'
import RuleLink from '../../ui/RuleLink.vue'
import SentenceText from '../../ui/SentenceText.vue'
import { numberKey } from '../decision/drafting.ts'
import KeyCap from '../decision/KeyCap.vue'
import OddsBar from '../decision/OddsBar.vue'
import OptionSelect from './OptionSelect.vue'
import RowFields from './RowFields.vue'

const props = defineProps<{ row: Row }>()
const sheet = useSheetStore()
const draft = useDraftStore()
const group = useId()
const box = useTemplateRef<HTMLElement>('box')
const isOpen = computed(() => sheet.openRow?.question === props.row.question)
const alone = computed(() =>
  sheet.isAsked && sheet.rows[0]?.question === props.row.question ? sheet.shown?.alone : undefined,
)

watch(
  () => sheet.opened === props.row.question,
  (isOpened) => isOpened && box.value?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)

function choose(option: Option): void {
  sheet.opened = props.row.question
  if (option.id === props.row.chosen && !draft.balked) return
  sheet.choose(props.row, option)
}
</script>

<template>
  <div
    ref="box"
    class="case sheet-row"
    :class="{ open: isOpen, off: row.refusal }"
    role="group"
    :aria-label="row.title"
  >
    <div class="head">
      <button class="about" :aria-expanded="isOpen" @click="sheet.opened = row.question">
        <GameIcon :name="row.icon ?? ''" tile />
        <span class="words">
          <b class="serif">{{ row.title }}</b>
          <SentenceText class="dim sheet-small" :sentence="row.gist" plain />
          <span
            v-if="row.refusal ?? row.note"
            class="sheet-small"
            :class="{
              bad: row.refusal,
              wanted: row.chosen === null,
              dim: row.chosen !== null && !row.refusal,
            }"
          >
            {{ row.refusal ?? row.note }}
          </span>
        </span>
      </button>
      <RuleLink v-if="isOpen" class="rule dim" :entry="row.entry"
        ><CircleHelp /><span class="visually-hidden">Rule for {{ row.title }}</span></RuleLink
      >
      <div v-else class="controls">
        <OptionSelect
          v-if="row.options.length > 1"
          :class="{ set: row.chosen !== null }"
          :label="`Answer to ${row.title}`"
          prompt="Choose…"
          :options="row.options"
          :chosen="row.chosen"
          @choose="sheet.choose(row, $event)"
        />
        <RowFields :row brief />
      </div>
    </div>
    <template v-if="isOpen">
      <div v-if="row.options.length > 1" class="options">
        <label
          v-for="(option, index) in row.options"
          :key="option.id"
          class="sheet-control pickable"
          :class="{ set: option.id === row.chosen, refused: option.refusal }"
        >
          <input
            type="radio"
            :name="group"
            :checked="option.id === row.chosen"
            :disabled="Boolean(option.refusal)"
            :aria-keyshortcuts="numberKey(index, row.options.length)"
            :data-off="option.refusal && `${option.label} is off. ${option.refusal}`"
            @click="choose(option)"
          />
          <span class="name"
            >{{ option.label }}<KeyCap :number="numberKey(index, row.options.length)"
          /></span>
          <small class="dim">{{ option.refusal ?? option.summary }}</small>
          <OddsBar
            v-if="option.odds && !option.refusal"
            :odds="(option.id === row.chosen && row.odds) || option.odds"
          />
        </label>
      </div>
      <RowFields :row />
      <OddsBar
        v-if="row.odds && row.chosen !== null && !row.refusal"
        class="outcomes"
        :odds="row.odds"
        detailed
      />
    </template>
    <div v-if="(isOpen && row.keep) || alone" class="foot">
      <label v-if="isOpen && row.keep" class="check dim sheet-small"
        ><input v-model="sheet.kept" type="checkbox" :value="row.question" />{{ row.keep.label }}</label
      >
      <button v-if="alone" class="alone sheet-control check" @click="sheet.playFirstAlone">
        <Dices />{{ alone }}
      </button>
    </div>
  </div>
</template>

<style scoped>
.case {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.45rem;
  padding: 0.4rem 0.6rem;
  scroll-margin-top: 7rem;
}

.case.open:not(.off) {
  border-color: var(--attention);
}

.head,
.about,
.controls,
.foot {
  display: flex;
  gap: 0.25rem 0.5rem;
  align-items: center;
}

.head,
.foot {
  flex-wrap: wrap;
}

.about {
  flex: 1 1 13rem;
  min-width: 0;
  border-radius: var(--radius-sm);
}

.words {
  flex: 1;
  font-size: var(--text-sm);
  line-height: 1.25;
}

.words > :nth-child(2) {
  margin-right: 0.6rem;
}

.words > :nth-child(3) {
  display: inline-block;
}

b {
  display: block;
  font-size: var(--text-lg);
}

.wanted {
  color: var(--attention);
}

.controls {
  gap: 0.25rem;
  margin-left: auto;
}

.controls > select {
  width: auto;
  max-width: 11.5rem;
  field-sizing: content;
}

.rule {
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
}

.options {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(7.75rem, 1fr));
  gap: 0.3rem;
}

.options label {
  display: grid;
  gap: 0.2rem;
  align-content: space-between;
  padding: 0.35rem 0.5rem;
  line-height: 1.2;
}

.name {
  display: flex;
  gap: 0.25rem;
  justify-content: space-between;
}

small {
  font-size: var(--text-xs);
  font-weight: 400;
}

/* The chosen option has the bar already. */
.outcomes :deep(.bar) {
  display: none;
}

/* A table of many short results reads better side by side. */
.outcomes :deep(ul:has(> :nth-child(5))) {
  columns: 10rem;
}

.alone {
  margin-left: auto;
}
</style>
