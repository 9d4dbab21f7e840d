<script setup lang="ts">
import { Check, Crosshair } from '@lucide/vue'
import { computed } from 'vue'
import type { NationPanel } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useTableStore } from '../../stores/table.ts'
import { useTargets } from '../../table/targets.ts'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import GameIcon from '../../ui/GameIcon.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import RuleLink from '../../ui/RuleLink.vue'
import OpenCrises from './OpenCrises.vue'
import TraitMeter from './TraitMeter.vue'

const props = defineProps<{ nation: NationPanel }>()

const table = useTableStore()
const targets = useTargets()
const state = computed(() => targets.state(props.nation.target))
const seat = computed(() => table.update.seats[props.nation.seat])

const leader = computed(() => {
  if (props.nation.seat === table.update.viewer) return 'You'
  const { name, bot } = seat.value ?? {}
  if (!bot || name !== props.nation.name) return name
  return `${bot.charAt(0).toUpperCase()}${bot.slice(1)} AI`
})

/** Wherever the card holds no control of its own, a click on it is a click on its button. */
function chooseByPointer({ target }: MouseEvent): void {
  if (target instanceof Element && !target.closest('button')) targets.pick(props.nation.target)
}
</script>

<template>
  <div
    class="nation panel"
    :class="[state, { acting: nation.acting, troubled: nation.crises.length > 0 }]"
    :style="{ '--own': seat?.colour }"
    @click="chooseByPointer"
  >
    <div class="head">
      <p class="name serif">
        <RuleLink class="truncate" :entry="nation.entry">{{ nation.name }}</RuleLink>
        <span v-if="nation.acting" class="visually-hidden">is to move</span>
      </p>
      <RuleLink class="prestige serif" entry="prestige">
        <AnimatedNumber :value="nation.prestige" /><small> PP</small>
      </RuleLink>
      <p class="holdings dim">
        <PlayerMark :seat="nation.seat" aria-hidden="true" />
        <span class="leader truncate" :title="leader">{{ leader }}</span>
        <RuleLink entry="disengagement"><AnimatedNumber :value="nation.disengagement" /> DP</RuleLink>
        <RuleLink entry="developments">
          <GameIcon name="cards" /> <AnimatedNumber :value="nation.handSize" />
          <span class="visually-hidden"> in hand</span>
        </RuleLink>
      </p>
    </div>
    <div class="traits">
      <TraitMeter v-for="trait in nation.traits" :key="trait.id" :trait />
    </div>
    <OpenCrises :crises="nation.crises" :owner="nation.name" />
    <button
      v-if="state"
      type="button"
      class="choose"
      :aria-label="`Choose ${nation.name}`"
      :aria-pressed="state === 'chosen'"
      @click="targets.pick(nation.target)"
    >
      <component :is="state === 'chosen' ? Check : Crosshair" aria-hidden="true" />
    </button>
  </div>
</template>

<style scoped>
.nation {
  container: nation / inline-size;
  position: relative;
  padding: 0.4rem 0.45rem;
  border-top: 3px solid var(--own);
  background: color-mix(in srgb, var(--panel) 94%, transparent);
  box-shadow: var(--shadow);
}

.acting {
  outline: 2px solid var(--attention);
}

.open,
.chosen {
  cursor: pointer;
}

.chosen {
  outline: 2px solid var(--text);
}

.head {
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  gap: 0 0.3rem;
  padding-inline: 0.2rem;
}

.name {
  display: flex;
  align-items: center;
  font-size: clamp(var(--text-sm), 7.6cqw, var(--text-md));
}

.prestige {
  color: var(--attention);
  font-size: clamp(0.95rem, 20cqw - 1.05rem, 1.375rem);
  line-height: 1;
  white-space: nowrap;
}

.prestige small {
  font: 700 0.5625rem var(--sans);
}

.holdings {
  display: flex;
  grid-column: span 2;
  gap: 0.45rem;
  align-items: center;
  font-size: var(--text-xs);
  white-space: nowrap;
}

.leader {
  margin: 0 auto 0 -0.15rem;
}

.traits {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 0.125rem;
  margin-top: 0.25rem;
}

.choose {
  position: absolute;
  top: -0.7rem;
  left: -0.6rem;
  display: grid;
  place-items: center;
  width: 1.5rem;
  height: 1.5rem;
  border: 1px solid var(--attention);
  border-radius: 50%;
  background: var(--ground);
  color: var(--attention);
}

.chosen .choose {
  background: var(--attention);
  color: var(--ink);
}

/* On a low board, crises take the place of the leader's name, so that the card does not grow over the map. */
@container board (width >= 35rem) and (height < 30rem) {
  .nation {
    display: flex;
    flex-wrap: wrap;
    gap: 0 0.3rem;
    align-items: center;
    padding-block: 0.2rem;
  }

  .head {
    display: contents;
  }

  .name {
    flex: 1 1 50%;
    min-width: 0;
    padding-left: 0.2rem;
  }

  .traits {
    width: 100%;
    margin-top: 0.1rem;
  }

  .holdings {
    flex: 1 1 0;
    order: 1;
    min-width: 0;
    min-height: 1.5rem;
    padding-left: 0.2rem;
  }

  .nation :deep(.crises) {
    flex: 1 1 0;
    min-width: 0;
    margin: 0;
  }

  .troubled .holdings {
    flex: none;
  }

  .troubled .leader {
    display: none;
  }
}
</style>
