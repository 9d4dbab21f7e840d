<script setup lang="ts">
import { computed } from 'vue'
import type { PlayerCard } from '../../../src-main/games/globalization/present/board-types.ts'
import { useChronicleStore } from '../../stores/chronicle.ts'
import { useTableStore } from '../../stores/table.ts'
import PlayerMark from '../../ui/PlayerMark.vue'
import ShareBar from '../../ui/ShareBar.vue'
import StyleEmblem from '../../ui/StyleEmblem.vue'
import { useControl } from './control.ts'
import MoneyFigure from './MoneyFigure.vue'

const { player } = defineProps<{ player: PlayerCard }>()
const chronicle = useChronicleStore()
const table = useTableStore()
const { state, pressed, press } = useControl(() => player)

/** A click opens the player's dossier, unless a lawsuit is being aimed. */
const aiming = computed(() => state.value === 'wanted' || state.value === 'chosen')
const seat = computed(() => table.update.seats[player.seat])
</script>

<template>
  <li :style="{ '--seat': seat?.colour }">
    <button
      type="button"
      class="standing panel"
      :class="[state, { active: player.active }]"
      :aria-pressed="aiming ? pressed : undefined"
      :aria-haspopup="aiming ? undefined : 'dialog'"
      @click="aiming ? press() : chronicle.openDossier(player.seat)"
    >
      <span class="head">
        <PlayerMark :seat="player.seat" aria-hidden="true" />
        <b class="name truncate" :title="seat?.name">{{ player.name }}</b>
        <StyleEmblem :of="seat?.style" class="dim" />
        <span class="worth serif"><MoneyFigure :value="player.worth" />{{ player.atLeast ? '+' : '' }}</span>
      </span>
      <ShareBar class="track" :share="player.share" />
      <span class="summary dim">
        <span v-for="part in player.summary" :key="part">{{ part }}</span>
      </span>
      <span class="flags">
        <span v-if="seat?.conceded" class="flag out">Conceded</span>
        <span v-if="player.badge" class="flag" :class="{ out: player.badge === 'Defaulted' }">{{
          player.badge
        }}</span>
        <span v-if="player.threat" class="flag threat" :class="{ sure: player.threat.sure }"
          >{{ player.threat.label
          }}<span v-if="!player.active" class="range">: {{ player.threat.text }}</span></span
        >
        <span v-if="player.active" class="flag turn">To move</span>
      </span>
    </button>
  </li>
</template>

<style scoped>
li {
  container: standing / inline-size;
}

.standing {
  position: relative;
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.25rem;
  width: 100%;
  padding: 0.45rem 0.6rem 0.4rem;
  background: var(--sea);
}

.standing:hover {
  background: var(--raised);
}

.active {
  border-color: var(--seat);
}

.wanted {
  box-shadow: 0 0 0 1.5px var(--attention);
}

.chosen {
  box-shadow: 0 0 0 3px var(--attention);
}

.head {
  display: flex;
  gap: 0.35rem;
  align-items: center;
}

.worth {
  margin-left: auto;
  font-size: 1.05rem;
  white-space: nowrap;
}

.track {
  height: 0.3rem;
  background: var(--line);
  color: var(--seat);
}

.summary {
  overflow: hidden;
  font-size: var(--text-xs);
  text-overflow: ellipsis;
  white-space: nowrap;
}

.summary span + span::before {
  content: ' · ';
}

.flags {
  position: absolute;
  top: -0.55rem;
  right: 0.6rem;
  display: flex;
  gap: 0.25rem;
}

.flag {
  padding-inline: 0.4rem;
  border-radius: 1rem;
  background: var(--attention);
  color: var(--ground);
  font-size: 0.625rem;
  font-weight: 700;
  white-space: nowrap;
}

.turn {
  background: var(--seat);
}

.threat {
  background: var(--ground);
  box-shadow: inset 0 0 0 1px var(--bad);
  color: var(--bad);
}

.sure,
.out {
  color: var(--ground);
  background: var(--bad);
}

/* The map shows the companies, so their count is the first thing to give way. */
@container standing (width < 14rem) {
  .standing {
    gap: 0.15rem;
    padding: 0.35rem 0.4rem 0.25rem;
  }

  .head {
    gap: 0.25rem;
    font-size: var(--text-xs);
  }

  .worth {
    font-size: var(--text-md);
  }

  .summary span:first-child,
  .summary span:nth-child(2)::before {
    display: none;
  }
}

@container standing (width < 12rem) {
  .range {
    display: none;
  }
}

@container standing (width < 9.5rem) {
  .summary {
    font-size: 0.625rem;
  }
}
</style>
