<script setup lang="ts">
import { useMediaQuery } from '@vueuse/core';
import hero from 'game-icon:meeple-king';
import man from 'game-icon:meeple';
import { computed } from 'vue';
import { capital, percent } from '../../../../engine/words';
import { armsOf, firepowerOf, manOf, namedIn, nextAttacker, shootersAt } from '../../rules/turn/combat';
import { isAboard } from '../../rules/crew';
import { launchOf } from '../../rules/night/crew-perks';
import type { StaticData } from '../../rules/play';
import { chanceToStop } from '../../rules/proposals/aim';
import type { Crew, Fight, Foe } from '../../rules/state';
import { firepowerToStop, outcomeOfFire, speciesOf } from '../../rules/wildlife/fauna';
import { quirksOf } from '../../rules/words/habits';
import { some } from '../../rules/words/phrases';
import { nameOfShooter } from '../../rules/words/prompt';
import { useHost } from '../../../../renderer/kit/connection/host';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import type { Aiming } from '../model/aiming';
import CreaturePortrait from '../creatures/CreaturePortrait.vue';
import CrewEmblem from '../panels/CrewEmblem.vue';
import { crewColours } from '../model/look';
import FoeCard from './FoeCard.vue';
import FoeGroups from './FoeGroups.vue';

/** With `aiming`, the shooters can be dragged from one creature to another. With `brief`, a crowd is counted and not shown. */
const { staticData, fight, crew, aiming, proposal, brief } = defineProps<{
  staticData: StaticData;
  fight: Fight;
  crew: Crew;
  atTop: boolean;
  aiming?: Aiming | null;
  proposal?: number[] | null;
  brief?: boolean;
}>();

/** With more creatures than this their pictures are smaller. */
const many = 4;
/** With more creatures than this they are not named one by one. */
const horde = 8;
/** With more than this they need the whole width, and smaller pictures. */
const throng = 24;

/** In a short window the scene scrolls, so it must be able to take the focus. */
const isShort = useMediaQuery('(height < 480px)');
const host = useHost();
const aim = computed(() => fight.aim ?? aiming?.aim ?? proposal ?? null);
const launch = computed(() => (isAboard(crew) && launchOf(crew) ? `, in the ${launchOf(crew)}` : ''));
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
const isPacked = (shooters: number[]) =>
  fight.foes.length > (brief ? many : horde) && !aiming && shooters.length === 0;
const packed = computed(() =>
  columns.value.flatMap(({ foe, shooters }) => (foe && isPacked(shooters) ? foe : [])),
);

const cardOf = (foe: Foe, index: number) => ({
  foe,
  crew,
  species: speciesOf(staticData, foe.creature),
  attacking: index === attacker.value,
});

/** There is room under a card for one word. */
const surnameOf = (name: string) => name.split(' ').at(-1);

const withAnyCards = { killed: 'sure kill', 'driven-off': 'sure to run', unharmed: 'cannot stop it' };

function verdict(index: number, shooters: number[]): string {
  const foe = fight.foes[index];
  if (!foe || !aim.value || shooters.length === 0) return '';
  const creature = speciesOf(staticData, foe.creature);
  const needed = firepowerToStop(creature, staticData.options);
  const aims = needed > creature.hits ? 'to kill' : 'to stop';
  if (!fight.aim)
    return host.showsHelp ? `${percent(chanceToStop(staticData, fight, aim.value, index))} ${aims}` : '';
  const { firepower } = firepowerOf(fight, shooters);
  const outcome = outcomeOfFire(creature, firepower, staticData.options);
  const allTurned = shooters.every((shooter) => fight.cards[shooter]);
  // B17: where cards were skipped there is no sum to show, only what any cards would have done.
  if (fight.skipped && !allTurned) return withAnyCards[outcome];
  if (outcome === 'killed' && !allTurned) return 'doomed';
  if (outcome === 'killed') return `${firepower} beats ${creature.hits}`;
  if (outcome === 'driven-off') return `${firepower} scares it`;
  return allTurned ? `${firepower} fails` : `needs ${needed - firepower}`;
}

/** What sets these creatures apart, once for each kind. In a horde it is also the key to their pictures. */
const quirks = computed(() =>
  [...new Set(fight.foes.map(({ creature }) => creature))].flatMap((id) => {
    const species = speciesOf(staticData, id);
    const words = quirksOf(staticData, id).join(' ');
    const isKey = !brief && fight.foes.length > horde;
    const number = fight.foes.filter(({ creature }) => creature === id).length;
    const name = capital(isKey && number > 1 ? some(species, number) : species.name);
    return words || isKey ? [{ id, name, words, picture: isKey && species.picture }] : [];
  }),
);

/** Of more than two kinds, the room is told only of the one that is attacking or being shot at. */
const toldQuirks = computed(() => {
  if (!brief) return quirks.value;
  const foe = fight.foes[fight.fired ? attacker.value : (aim.value?.[fight.cards.length] ?? -1)];
  if (quirks.value.length <= 2) return quirks.value;
  return quirks.value.filter(({ id }) => id === foe?.creature);
});
</script>

<template>
  <BoardPanel
    :at="atTop ? 'top' : 'bottom'"
    :colour="crewColours[crew.colour]"
    class="fight"
    :class="{
      many: fight.foes.length > many,
      horde: !brief && fight.foes.length > horde,
      throng: !brief && fight.foes.length > throng,
      brief,
      aiming,
    }"
    :style="{ '--crew': crewColours[crew.colour] }"
    aria-label="Fight"
    :tabindex="isShort && !brief ? 0 : undefined"
  >
    <bdi class="whose one-line"
      ><CrewEmblem :colour="crew.colour" /> {{ crew.name }}{{ launch
      }}{{ proposal ? ': proposed aim' : '' }}</bdi
    >
    <div
      v-for="{ foe, index, shooters } in columns.filter(({ shooters }) => !isPacked(shooters))"
      :key="index"
      class="column"
      :data-foe="index"
      @click="aiming?.sendChosen(index)"
    >
      <FoeCard v-if="foe" v-bind="cardOf(foe, index)" />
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
          :title="capital(nameOfShooter(fight, shooter))"
          @pointerdown="aiming?.grab(shooter, $event)"
          @click.stop
        >
          <span
            v-if="fight.skipped && !fight.cards[shooter]"
            class="skipped"
            role="img"
            aria-label="card skipped"
            >–</span
          >
          <PlayingCard v-else-if="fight.cards[shooter] || !aiming" :card="fight.cards[shooter]" />
          <span class="who"
            ><GameIcon :path="manOf(fight, shooter) === 0 ? hero : man" /><template
              v-if="armsOf(fight, manOf(fight, shooter)) > 0"
              >+{{ armsOf(fight, manOf(fight, shooter)) }}</template
            ></span
          >
          <bdi v-if="namedIn(fight, manOf(fight, shooter))" class="man one-line">{{
            surnameOf(nameOfShooter(fight, shooter))
          }}</bdi>
        </span>
      </div>
      <b
        v-if="shooters.length"
        class="verdict"
        :class="{ 'tone-good': foe && !['alive', 'attacked'].includes(foe.fate) }"
        >{{ verdict(index, shooters) }}</b
      >
    </div>
    <FoeGroups
      v-if="brief && packed.length"
      class="grouped"
      v-bind="{ staticData, crew }"
      :foes="packed"
      :attacker="fight.foes[attacker]"
    />
    <div v-else-if="packed.length" class="packed">
      <template v-for="{ foe, index, shooters } in columns" :key="index">
        <FoeCard v-if="foe && isPacked(shooters)" v-bind="cardOf(foe, index)" />
      </template>
    </div>
    <p v-if="toldQuirks.length" class="quirks soft">
      <span v-for="{ id, name, words, picture } in toldQuirks" :key="id"
        ><CreaturePortrait v-if="picture" class="key" :picture="picture" /><b>{{ name }}{{ words && '.' }}</b>
        {{ words }}</span
      >
    </p>
  </BoardPanel>
</template>

<style scoped src="./fight.css" />
