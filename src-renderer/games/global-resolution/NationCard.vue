<script setup lang="ts">
import { Check, Crosshair } from '@lucide/vue'
import { computed } from 'vue'
import type { NationPanel } from '../../../src-main/games/global-resolution/present/board-types.ts'
import { useCatalogStore } from '../../stores/catalog.ts'
import { useChronicleStore } from '../../stores/chronicle.ts'
import { useTableStore } from '../../stores/table.ts'
import { useTargets } from '../../table/targets.ts'
import AnimatedNumber from '../../ui/AnimatedNumber.vue'
import PlayerMark from '../../ui/PlayerMark.vue'
import StyleEmblem from '../../ui/StyleEmblem.vue'
import TraitMeter from './TraitMeter.vue'

const props = defineProps<{ nation: NationPanel }>()

const catalog = useCatalogStore()
const chronicle = useChronicleStore()
const table = useTableStore()
const targets = useTargets()
const state = computed(() => targets.state(props.nation.target))
const seat = computed(() => table.update.seats[props.nation.seat])
const isOwn = computed(() => props.nation.seat === table.update.viewer)

const leader = computed(() => {
  const card = seat.value
  if (card?.conceded) return 'Conceded'
  if (isOwn.value) return 'You'
  return card?.bot && card.name === props.nation.name ? catalog.botName(card) : card?.name
})
</script>

<template>
  <div
    class="nation panel"
    :class="[state, { acting: nation.acting, own: isOwn }]"
    :style="{ '--own': seat?.colour }"
  >
    <button
      type="button"
      class="head"
      aria-haspopup="dialog"
      :title="`${nation.name}: open its dossier`"
      @click="chronicle.openDossier(nation.seat)"
    >
      <span class="line">
        <PlayerMark :seat="nation.seat" aria-hidden="true" />
        <span class="name serif truncate">{{ nation.short }}</span>
        <span class="prestige serif">
          <AnimatedNumber :value="nation.prestige" /><span class="visually-hidden"> PP</span>
        </span>
      </span>
      <span class="line outlook dim" :class="{ projected: nation.finish }">
        <StyleEmblem :of="seat?.style" />
        <span class="leader truncate" :class="{ bot: seat?.bot }">{{ leader }}</span>
        <span v-if="nation.finish" class="finish">ends {{ nation.finish.low }}–{{ nation.finish.high }}</span>
        <span v-if="nation.acting" class="visually-hidden">, is to move</span>
      </span>
    </button>
    <div class="traits">
      <TraitMeter v-for="trait in nation.traits" :key="trait.id" :trait />
    </div>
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
  border-top: 3px solid var(--own);
}

.own {
  background: var(--raised);
}

.acting {
  outline: 2px solid var(--attention);
}

.nation.chosen {
  outline: 2px solid var(--text);
}

.head {
  position: relative;
  display: block;
  width: 100%;
  padding: 0.25rem 0.45rem 0;
  border-radius: var(--radius-sm);
}

.head:hover .name {
  text-decoration: underline;
}

.line {
  display: flex;
  gap: 0.3rem;
  align-items: center;
  white-space: nowrap;
}

.player-mark {
  font-size: var(--text-xs);
}

.name {
  flex: 1;
  font-size: clamp(var(--text-xs), 9.5cqw, var(--text-md));
}

.prestige {
  color: var(--attention);
  font-size: clamp(0.85rem, 13cqw, 1.3rem);
  line-height: 1.2;
}

.outlook {
  justify-content: space-between;
  font-size: var(--text-xs);
  font-variant-numeric: normal;
}

.traits {
  display: flex;
  justify-content: space-between;
  padding: 0 0.3rem 0.1rem;
}

/* It hangs over the map, so that the strip keeps its height. */
.choose {
  position: absolute;
  z-index: 3;
  top: 100%;
  left: calc(50% - 1.25rem);
  display: grid;
  place-items: center;
  width: 2.5rem;
  height: 1.5rem;
  border: 1px solid var(--attention);
  border-radius: 0 0 var(--radius-sm) var(--radius-sm);
  background: var(--ground);
  color: var(--attention);
}

.chosen .choose {
  background: var(--attention);
  color: var(--ink);
}

@container nation (width < 9.75rem) {
  .projected .bot {
    display: none;
  }
}

@container nation (width < 8rem) {
  .head {
    padding-inline: 0.3rem;
  }

  .line {
    gap: 0.2rem;
  }

  .projected .leader {
    display: none;
  }

  .traits {
    padding-inline: 0.1rem;
  }
}

/* Where the strip has a second row, that needs the room. */
@container board (width < 38rem) {
  .choose {
    position: static;
    width: 100%;
    height: 2.5rem;
    border-radius: 0 0 var(--radius) var(--radius);
  }
}
</style>
