<script setup lang="ts">
import pyramid from 'game-icon:mayan-pyramid';
import steamer from 'game-icon:paddle-steamer';
import palm from 'game-icon:palm-tree';
import totem from 'game-icon:totem-head';
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { rangeOf, soundLaunch } from '../../rules/crew';
import { type Company, outfitOf } from '../../rules/expedition/company';
import { guineas } from '../../rules/expedition/purse';
import { wares } from '../../rules/expedition/wares';
import { gearOf, launchOf } from '../../rules/night/crew-perks';
import { effectOf } from '../../rules/night/gear';
import { fullSteam } from '../../rules/gambles/hurry';
import type { Options } from '../../rules/options';
import { searchesPerIsland } from '../../rules/turn/search';
import { colours, nameOfColour } from '../../rules/entrants';
import type { Crew } from '../../rules/state';
import { idolStone, lastStone } from '../../rules/turn/temple';
import FittedText from '../../../../renderer/kit/print/FittedText.vue';
import GameIcon from '../../../../renderer/kit/widgets/GameIcon.vue';
import TickBoxes from '../../../../renderer/kit/print/TickBoxes.vue';
import CrewEmblem from '../panels/CrewEmblem.vue';
import { menOn } from './sheet-men';

/**
 * It is of a `crew` in a game, or of an expedition's `company` between games, or else blank. One for any game leaves
 * out the numbers that depend on the options.
 */
const { crew, company, options } = defineProps<{
  crew: Crew | null;
  company?: Company;
  options: Options;
  islands: string[];
  isForAnyGame: boolean;
}>();

const owner = computed(() => crew ?? company);
const outfit = computed(() => (company ? outfitOf(company) : crew?.outfit));
const men = computed(() => menOn(crew, outfit.value));
const gear = computed(() => (company ? company.gear.map((id) => wares[id]) : crew ? gearOf(crew) : []));
const launch = computed(() => company?.launch ?? (crew && launchOf(crew)));
const tokenBoxes = 12;
const jokerBoxes = computed(() => options.jokers + Number(options.startingJoker));
</script>

<template>
  <div class="crew-sheet" :class="{ outfitted: outfit }">
    <div class="top all-columns row">
      <CrewEmblem v-if="owner" class="emblem" :colour="owner.colour" />
      <span v-else class="emblems"
        ><CrewEmblem v-for="colour in colours" :key="colour" :colour="colour"
      /></span>
      <FittedText class="name" :most="8"
        ><bdi>{{ owner?.name }}</bdi></FittedText
      >
      <p>
        <b>Bog-A-Ten</b><br />{{
          crew
            ? `${nameOfColour(crew.colour)} crew, start ${crew.mark + 1}`
            : company
              ? `${guineas(company.purse)}, ${count(company.graves.length, 'grave')}`
              : 'Ring your emblem'
        }}
      </p>
    </div>

    <div class="men all-columns">
      <div v-for="({ name, icon, adds, marks, wounded, dead }, i) in men" :key="i" class="man">
        <GameIcon :path="icon" />
        <h3>
          {{ name }} <small v-if="!outfit">card + {{ adds }}</small>
        </h3>
        <span class="line">
          <template v-if="options.rivalry"><i class="tick-box" :class="{ ticked: wounded }" /> Hurt</template>
          <i class="tick-box" :class="{ ticked: dead }" /> Dead
        </span>
        <small v-if="outfit" class="all-columns">{{ [`Card + ${adds}.`, ...marks].join(' ') }}</small>
      </div>
    </div>

    <div class="all-columns">
      <h3>
        <GameIcon :path="steamer" /> {{ launch ? `The ${launch}` : 'Launch' }}
        <small>
          Cross off damage. The highest number left is how far you sail{{ outfit ? ', before gear' : '' }}.
          <template v-if="options.swimming">With none left, swim {{ rangeOf({ integrity: 0 }) }}.</template>
        </small>
      </h3>
      <div class="integrity">
        <span
          v-for="lost in soundLaunch"
          :key="lost"
          class="tick-box"
          :class="{ ticked: crew && soundLaunch - lost >= crew.integrity }"
        >
          {{ soundLaunch + 1 - lost }}
        </span>
      </div>
      <small v-if="gear.length > 0" class="note">
        <span v-for="each in gear" :key="each.name"
          ><b>{{ each.name }}:</b> {{ `${effectOf(each)} ` }}</span
        >
      </small>
      <small v-if="options.fullSteam" class="note"
        ><b>Full steam{{ isForAnyGame ? ', in Club night' : '' }}:</b> {{ fullSteam.further }} further, but a
        first card of 2 to {{ fullSteam.burstsOn }} costs {{ fullSteam.damage }} integrity. You need more than
        {{ fullSteam.damage }}.</small
      >
    </div>

    <div>
      <h3>
        <GameIcon :path="palm" /> Searches
        <small v-if="!isForAnyGame">on {{ count(options.islandsPerCrew, 'island') }} at most</small>
      </h3>
      <div class="islands" :class="{ many: islands.length > 5 }">
        <p v-for="(island, i) in islands" :key="i" class="line">
          <bdi class="one-line">{{ island }}</bdi>
          <TickBoxes :count="searchesPerIsland" :ticked="crew?.searches[i]" />
        </p>
      </div>
      <small v-if="options.digging" class="note">If digging wakes the natives, tick both boxes.</small>
    </div>

    <div class="holdings">
      <h3><GameIcon :path="totem" /> Tokens <small>Tick when found, and black out when spent.</small></h3>
      <p v-for="colour in ['red', 'black'] as const" :key="colour" class="line" :class="colour">
        <b>{{ colour === 'red' ? '♦ Red' : '♠ Black' }}</b>
        <TickBoxes :count="tokenBoxes" :ticked="crew?.tokens[colour]" />
        <template v-if="crew && crew.tokens[colour] > tokenBoxes"
          >+{{ crew.tokens[colour] - tokenBoxes }}</template
        >
      </p>
      <p class="line">
        <b>Idol</b><i class="tick-box" :class="{ ticked: crew?.idol }" />
        <template v-if="jokerBoxes > 0">
          <b class="push">Jokers</b>
          <TickBoxes :count="jokerBoxes" :ticked="crew?.jokers.length" />
        </template>
      </p>
      <h3>
        <GameIcon :path="pyramid" /> Stones
        <small
          >{{ isForAnyGame ? 'A straw on each' : `${options.stonesPerTurn} a turn` }}. The idol is on stone
          {{ idolStone }}.</small
        >
      </h3>
      <p class="stones">
        <span
          v-for="n in lastStone"
          :key="n"
          class="tick-box"
          :class="{ ticked: n <= (crew?.stonesPassed ?? 0), idol: n === idolStone }"
          >{{ n }}</span
        >
      </p>
      <small v-if="options.templeRun" class="note"
        ><b>Run:</b> twice as many stones, for one extra straw first.</small
      >
    </div>
    <small v-if="options.relief" class="note all-columns"
      ><b>Relief:</b> a lost crew comes back on its last beach with half the tokens of each colour that it
      found, spent or not, rounded up.</small
    >
  </div>
</template>

<style scoped>
.crew-sheet {
  display: grid;
  grid-template-columns: minmax(0, 1fr) 96mm;
  align-content: space-between;
  column-gap: 6mm;
  border: 0.5mm solid var(--print-accent);
  border-radius: 3mm;
  padding: 3.5mm 4.5mm 4mm;
}
.top {
  gap: 4mm;
}
.top p {
  color: var(--print-accent);
  text-align: right;
}
.emblem {
  font-size: 12mm;
}
.emblems {
  display: grid;
  grid-template-columns: repeat(4, auto);
  gap: 1.6mm;
  font-size: 5.2mm;
}
.name {
  flex: 1;
  align-content: center;
  height: 12mm;
  border-bottom: 0.25mm solid var(--print-rule);
  font-family: var(--display);
}
h3 {
  margin-bottom: 1.2mm;
  color: var(--print-accent);
  font-size: 4.2mm;
  white-space: nowrap;
}
small {
  margin-left: 1mm;
  color: var(--print-soft);
  font: 500 2.8mm var(--font);
}
.note {
  display: block;
  margin: 0.8mm 0 0;
}
.holdings .note {
  margin: 0;
}
.men {
  display: grid;
  grid-template-columns: repeat(4, minmax(0, 1fr));
  gap: 2mm;
}
.man {
  display: grid;
  grid-template-columns: auto 1fr;
  align-items: center;
  column-gap: 1.2mm;
  border-radius: 2mm;
  padding: 2mm 1.5mm;
  background: var(--print-tint);
  font-size: 2.8mm;
}
.man h3 {
  font-size: 3.8mm;
}
.man small {
  margin: 0;
}
.man svg {
  grid-row: span 2;
  color: var(--print-accent);
  font-size: 8mm;
}
.line {
  display: flex;
  align-items: center;
  gap: 1.2mm;
}
.integrity {
  --box: 9mm;
  display: grid;
  grid-template-columns: repeat(15, 1fr);
  gap: 1mm;
  font-size: 4mm;
}
.outfitted .integrity {
  --box: 5.6mm;
  font-size: 3.4mm;
}
.outfitted .name {
  height: 9mm;
}
.outfitted .emblem {
  font-size: 9mm;
}
.outfitted .stones {
  --box: 6mm;
}
.outfitted .islands:not(.many) {
  grid-auto-rows: 6mm;
}
.outfitted .man {
  align-content: start;
  padding-block: 1mm;
}
.outfitted .man small {
  margin-top: 0.6mm;
  font-size: 2.6mm;
}
.integrity .tick-box {
  width: auto;
}
.islands {
  display: grid;
  grid-auto-rows: 7.2mm;
  grid-template-columns: minmax(0, 1fr);
}
.islands.many {
  --box: 3.8mm;
  grid-auto-rows: 4.6mm;
}
.islands bdi {
  flex: 1;
  height: 4.6mm;
  border-bottom: 0.15mm solid var(--print-rule);
  text-align: left;
}
.holdings {
  display: grid;
  align-content: space-between;
  gap: 1.2mm;
}
.holdings h3 {
  margin: 0;
}
.holdings .line {
  --box: 5mm;
}
.holdings b {
  width: 13mm;
  white-space: nowrap;
}
.holdings .push {
  margin-left: 6.6mm;
  width: 10.8mm;
}
.red b {
  color: var(--print-red);
}
.red :deep(.tick-box) {
  border-color: var(--print-red);
  border-radius: 50%;
}
.stones {
  --box: 8.4mm;
  display: flex;
  justify-content: space-between;
  font-size: 3.8mm;
}
.stones .tick-box {
  border-radius: 2.8mm;
}
.stones .idol {
  border-width: 0.8mm;
  background: #fdeeb8;
  font-weight: 700;
}
</style>
