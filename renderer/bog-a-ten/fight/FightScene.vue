<script setup lang="ts">
import hero from 'game-icon:meeple-king';
import man from 'game-icon:meeple';
import { computed } from 'vue';
import { capital, percent } from '../../../engine/words';
import { armsOf, firepowerOf, manOf, nextAttacker, shootersAt } from '../../../rules/bog-a-ten/combat';
import type { Scenery } from '../../../rules/bog-a-ten/play';
import { chanceToStop } from '../../../rules/bog-a-ten/proposed-aim';
import type { Crew, Fight } from '../../../rules/bog-a-ten/state';
import { firepowerToStop, outcomeOfFire, speciesOf } from '../../../rules/bog-a-ten/wildlife/fauna';
import { quirksOf } from '../../../rules/bog-a-ten/words/habits';
import { shooterName, some } from '../../../rules/bog-a-ten/words/phrases';
import { useHost } from '../../app/host';
import PlayingCard from '../../cards/PlayingCard.vue';
import BoardPanel from '../../ui/BoardPanel.vue';
import GameIcon from '../../ui/GameIcon.vue';
import type { Aiming } from '../console/aiming';
import CreaturePortrait from '../creatures/CreaturePortrait.vue';
import { crewColours } from '../look';
import FoeCard from './FoeCard.vue';

/** With `aiming`, the shooters can be dragged from one creature to another. */
const { scenery, fight, crew, aiming, proposal } = defineProps<{
  scenery: Scenery;
  fight: Fight;
  crew: Crew;
  atTop: boolean;
  aiming?: Aiming | null;
  proposal?: number[] | null;
}>();

/** With more creatures than this there is no room to name each. */
const horde = 8;
/** With more than this they need the whole width, and smaller pictures. */
const throng = 24;

const host = useHost();
const aim = computed(() => fight.aim ?? aiming?.aim ?? proposal ?? null);
const attacker = computed(() => (fight.fired && crew.status === 'playing' ? nextAttacker(fight) : -1));

/** One column for each creature, and a row for cards that are turned before the aim. */
const columns = computed(() => {
  const everyone = Array.from({ length: fight.shooters }, (_, shooter) => shooter);
  const foes = fight.foes.map((foe, index) => ({
    foe,
    index,
    shooters: aim.value ? shootersAt(aim.value, index) : [],
  }));
  return aim.value || fight.cards.length === 0
    ? foes
    : [...foes, { foe: null, index: -1, shooters: everyone }];
});

/** In a horde, those that nobody aims at are packed together. */
const isPacked = (shooters: number[]) => fight.foes.length > horde && !aiming && shooters.length === 0;

function verdict(index: number, shooters: number[]): string {
  const foe = fight.foes[index];
  if (!foe || !aim.value || shooters.length === 0) return '';
  const creature = speciesOf(scenery, foe.creature);
  const needed = firepowerToStop(creature, scenery.options);
  const aims = needed > creature.hits ? 'to kill' : 'to stop';
  if (!fight.aim)
    return host.showsHelp ? `${percent(chanceToStop(scenery, fight, aim.value, index))} ${aims}` : '';
  const { firepower } = firepowerOf(fight, shooters);
  const outcome = outcomeOfFire(creature, firepower, scenery.options);
  const allTurned = shooters.every((shooter) => fight.cards[shooter]);
  if (outcome === 'killed' && !allTurned) return 'doomed';
  if (outcome === 'killed') return `${firepower} beats ${creature.hits}`;
  if (outcome === 'driven-off') return `${firepower} scares it`;
  return allTurned ? `${firepower} fails` : `needs ${needed - firepower}`;
}

/** What sets these creatures apart, once for each kind. In a horde it is also the key to their pictures. */
const quirks = computed(() =>
  [...new Set(fight.foes.map(({ creature }) => creature))].flatMap((id) => {
    const species = speciesOf(scenery, id);
    const words = quirksOf(scenery, id).join(' ');
    const isKey = fight.foes.length > horde;
    const number = fight.foes.filter(({ creature }) => creature === id).length;
    const name = capital(isKey && number > 1 ? some(species, number) : species.name);
    return words || isKey ? [{ id, name, words, picture: isKey && species.picture }] : [];
  }),
);
</script>

<template>
  <BoardPanel
    :at="atTop ? 'top' : 'bottom'"
    :colour="crewColours[crew.colour]"
    class="fight"
    :class="{
      many: fight.foes.length > 4,
      horde: fight.foes.length > horde,
      throng: fight.foes.length > throng,
      aiming,
    }"
    :style="{ '--crew': crewColours[crew.colour] }"
    aria-label="Fight"
  >
    <bdi class="whose one-line">{{ crew.name }}{{ proposal ? ': proposed aim' : '' }}</bdi>
    <div
      v-for="{ foe, index, shooters } in columns.filter(({ shooters }) => !isPacked(shooters))"
      :key="index"
      class="column"
      :data-foe="index"
      @click="aiming?.sendChosen(index)"
    >
      <FoeCard
        v-if="foe"
        :foe="foe"
        :species="speciesOf(scenery, foe.creature)"
        :crew="crew"
        :attacking="index === attacker"
      />
      <div v-if="shooters.length || aiming" class="shooters">
        <span
          v-for="shooter in shooters"
          :key="shooter"
          class="shooter"
          :class="{
            chosen: aiming ? aiming.chosen === shooter : !fight.fired && shooter === fight.cards.length,
          }"
          :style="
            aiming?.dragged?.shooter === shooter ? { translate: aiming.dragged.offset, zIndex: 1 } : undefined
          "
          :title="capital(shooterName(manOf(fight, shooter)))"
          @pointerdown="aiming?.grab(shooter, $event)"
          @click.stop
        >
          <PlayingCard v-if="fight.cards[shooter] || !aiming" :card="fight.cards[shooter]" />
          <span class="who"
            ><GameIcon :path="manOf(fight, shooter) === 0 ? hero : man" /><template
              v-if="armsOf(fight, manOf(fight, shooter)) > 0"
              >+{{ armsOf(fight, manOf(fight, shooter)) }}</template
            ></span
          >
        </span>
      </div>
      <b
        v-if="shooters.length"
        class="verdict"
        :class="{ 'tone-good': foe && !['alive', 'attacked'].includes(foe.fate) }"
        >{{ verdict(index, shooters) }}</b
      >
    </div>
    <div v-if="isPacked([])" class="packed">
      <template v-for="{ foe, index, shooters } in columns" :key="index">
        <FoeCard
          v-if="foe && isPacked(shooters)"
          :foe="foe"
          :species="speciesOf(scenery, foe.creature)"
          :crew="crew"
          :attacking="index === attacker"
        />
      </template>
    </div>
    <p v-if="quirks.length" class="quirks soft">
      <span v-for="{ id, name, words, picture } in quirks" :key="id"
        ><CreaturePortrait v-if="picture" class="key" :picture="picture" /><b>{{ name }}{{ words && '.' }}</b>
        {{ words }}</span
      >
    </p>
  </BoardPanel>
</template>

<style scoped>
.fight {
  --portrait: 3rem;
  --foe-name: 1rem;
  padding-top: 0.7rem;
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.3rem;
}
.many {
  --portrait: 2.3rem;
  --foe-name: 0.8rem;
}
.horde {
  --portrait: 2rem;
  --foe-name: 0.75rem;
  --foe-caption: none;
}
.throng {
  --portrait: 1.6rem;
}
.throng .packed {
  flex-basis: 100%;
  justify-content: center;
  gap: 0.3rem 0.6rem;
  padding-block: 0;
}
.throng .quirks {
  font-size: 0.75rem;
}
.whose {
  position: absolute;
  top: -0.7rem;
  left: 0.7rem;
  max-width: 60%;
  border-radius: 0.3rem;
  padding: 0 0.4rem;
  background: var(--crew);
  color: var(--ink);
  font: 0.9rem/1.2 var(--display);
}
.column {
  display: flex;
  flex-direction: column;
  align-items: center;
  gap: 0.25rem;
  border-radius: 0.5rem;
  padding: 0.3rem 0.45rem;
}
/* With one creature there is room to lay the fight out on its side. */
.column:only-of-type {
  flex-direction: row;
  gap: 0.9rem;
}
.column:only-of-type .verdict {
  min-width: 5.4em;
  font-size: 1.35rem;
}
.column[data-foe='-1'] {
  flex-basis: 100%;
}
.packed {
  display: flex;
  flex: 1 1 12rem;
  flex-wrap: wrap;
  align-content: start;
  gap: 0.45rem 0.75rem;
  padding: 0.3rem 0.7rem;
}

.quirks {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0 0.8em;
  /* It takes the width of the creatures, and does not add to it. */
  width: 0;
  min-width: 100%;
  text-align: center;
  font-size: 0.9rem;
  line-height: 1.2;
}

.key {
  display: inline-grid;
  margin-right: 0.2em;
  font-size: 1.3em;
  vertical-align: middle;
}

.quirks b {
  color: var(--text);
}

.shooters {
  display: flex;
  gap: 0.25rem;
}
.shooter {
  display: grid;
  justify-items: center;
  gap: 0.15rem;
  border-radius: 0.3rem;
  padding: 0.12rem;
  font-size: 0.85rem;
}
.who {
  color: var(--crew);
  font-weight: 700;
  line-height: 1.1;
  white-space: nowrap;
}
.chosen {
  outline: 0.12rem solid var(--paper);
}
.verdict {
  font: 1rem/1.1 var(--display);
  white-space: nowrap;
}
.aiming .column {
  min-width: 5rem;
  background: var(--panel);
  cursor: pointer;
}
.horde.aiming .column {
  min-width: 3.2rem;
  padding-inline: 0.2rem;
}

.horde .verdict {
  font-size: 0.85rem;
}

.aiming .column:hover {
  background: var(--raised);
}
.aiming .shooters {
  min-height: 2.3rem;
}
.aiming .shooter {
  align-content: center;
  padding: 0.3rem 0.4rem;
  background: var(--crew);
  font-size: 1.05rem;
  cursor: grab;
  touch-action: none;
}
.aiming .who {
  color: var(--ink);
}
</style>
