<script setup lang="ts">
import { nextTick, useTemplateRef } from 'vue';
import { capital } from '../../../../engine/words';
import { tidied } from '../../rules/sheet/text';
import {
  abilities,
  abilitySchema,
  attributes,
  costOf,
  type Member,
  mostNumberLength,
  squadSize,
} from '../../rules/teams/team';
import { readKey } from '../../../../renderer/kit/input/keystroke';
import { valueOfField } from '../../../../renderer/kit/widgets/fields';
import AttributeCell from './AttributeCell.vue';
import { recruit } from './draft';

const skaters = defineModel<Member[]>({ required: true });
const emit = defineEmits<{ remove: [place: number]; choosing: [place: number]; rating: [] }>();
const body = useTemplateRef('body');

const fieldsIn = (row: Element | undefined) => [
  ...(row?.querySelectorAll<HTMLElement>('input, select') ?? []),
];

/** Her number and her name come before her attributes. */
const nameColumn = 1;

function focus(row: number, column: number): void {
  const field = fieldsIn(body.value?.rows[row])[column];
  field?.focus();
  if (field instanceof HTMLInputElement && column <= nameColumn) field.select();
}

async function add(): Promise<void> {
  const place = skaters.value.length;
  skaters.value = [...skaters.value, recruit(skaters.value)];
  await nextTick();
  focus(place, nameColumn);
}

/** As in a spreadsheet. A name keeps left and right for its letters, and a list keeps the keys that choose in it. */
function move(event: KeyboardEvent, row: number): void {
  if (!(event.target instanceof HTMLInputElement) || event.ctrlKey || event.metaKey) return;
  const column = fieldsIn(body.value?.rows[row]).indexOf(event.target);
  const key = readKey(event);
  const down = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[key] ?? 0;
  const across = column > nameColumn ? ({ ArrowLeft: -1, ArrowRight: 1 }[key] ?? 0) : 0;
  if (!down && !across) return;
  event.preventDefault();
  focus(row + down, column + across);
}

function renumber(skater: Member, event: Event): void {
  const number = tidied(valueOfField(event));
  if (number) skater.number = number;
  else delete skater.number;
}

function choose(skater: Member, slot: number, event: Event): void {
  const chosen = abilitySchema.options.filter((name) => name === valueOfField(event));
  skater.abilities = skater.abilities.toSpliced(slot, 1, ...chosen);
}

const keyOf = ({ name }: Member) => tidied(name).toLowerCase();
const isMisnamed = (her: Member) =>
  !keyOf(her) || skaters.value.some((other) => other !== her && keyOf(other) === keyOf(her));
</script>

<template>
  <div>
    <table aria-label="Skaters">
      <thead>
        <tr class="soft">
          <th class="shirt">No.</th>
          <th class="name">Skater</th>
          <th v-for="attribute in attributes" :key="attribute" class="attribute">{{ capital(attribute) }}</th>
          <th class="abilities">Abilities</th>
          <th class="cost">Cost</th>
          <td class="number" />
        </tr>
      </thead>
      <tbody ref="body">
        <tr v-for="(skater, i) in skaters" :key="i" @keydown="move($event, i)">
          <td>
            <input
              class="shirt"
              :value="skater.number"
              placeholder="–"
              :maxlength="mostNumberLength"
              spellcheck="false"
              :aria-label="`Skater ${i + 1}: number`"
              @input="renumber(skater, $event)"
            />
          </td>
          <td>
            <input
              v-model="skater.name"
              maxlength="60"
              spellcheck="false"
              :aria-label="`Skater ${i + 1}: name`"
              :aria-invalid="isMisnamed(skater)"
            />
          </td>
          <td v-for="attribute in attributes" :key="attribute" @focusin="emit('rating')">
            <AttributeCell v-model="skater[attribute]" :label="`Skater ${i + 1}: ${capital(attribute)}`" />
          </td>
          <td>
            <div class="slots">
              <select
                v-for="(own, slot) in skater.abilities.length < 2
                  ? [...skater.abilities, null]
                  : skater.abilities"
                :key="slot"
                :class="{ empty: !own, extra: slot > 1 }"
                :value="own ?? ''"
                :title="own ? abilities[own].effect : undefined"
                :aria-label="`Skater ${i + 1}: ability ${slot + 1}`"
                @focus="emit('choosing', i)"
                @change="choose(skater, slot, $event)"
              >
                <option value="">{{ own ? 'None' : '–' }}</option>
                <option
                  v-for="name in abilitySchema.options"
                  :key="name"
                  :value="name"
                  :disabled="name !== own && skater.abilities.includes(name)"
                >
                  {{ name }}
                </option>
              </select>
            </div>
          </td>
          <td>
            <b>{{ costOf(skater) }}</b>
          </td>
          <td>
            <button
              type="button"
              class="plain soft remove"
              :aria-label="`Remove skater ${i + 1}`"
              @click="emit('remove', i)"
            >
              ✕
            </button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="skaters.length < squadSize.most" class="row more">
      <button type="button" @click="add">+ Add a skater</button>
      <small class="soft push">
        Type <kbd>5</kbd> to <kbd>9</kbd>, <kbd>0</kbd> for 10 or <kbd>J</kbd>. Arrows move. Her first 27
        points cost 1, and Soul and Speed above 8 count twice.
      </small>
    </p>
  </div>
</template>

<style scoped>
table {
  width: 100%;
  border-collapse: collapse;
  table-layout: fixed;
}
th {
  font-size: 0.85rem;
  font-weight: 500;
}
td {
  padding: 2px 3px;
  white-space: nowrap;
  text-align: center;
}
tbody tr:is(:hover, :focus-within) {
  background: var(--raised);
}
.name,
.abilities {
  padding-left: 0.6rem;
  text-align: left;
}
.number {
  width: 1.7rem;
}
th.shirt {
  width: 3.4rem;
}
input.shirt {
  padding: 0;
  text-align: center;
}
.attribute {
  width: 4.8rem;
}
.abilities {
  width: 16.4rem;
}
.cost {
  width: 2.5rem;
}
.slots {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 3px;
}
input,
select,
.remove {
  width: 100%;
  height: 1.45rem;
  border-radius: 0.3em;
  padding: 0 0.4em;
}
select {
  padding-inline: 0.2em 0;
  font-size: 0.92rem;
}
.remove {
  padding: 0;
  font-size: 0.8rem;
}
.empty {
  border-color: var(--raised);
  background: var(--panel);
  color: var(--soft);
}
.extra {
  border-color: var(--bad);
  background: var(--alarm);
}
.more {
  margin-top: 0.4rem;
}
.more button {
  flex: none;
  padding-block: 0.15em;
}
</style>
