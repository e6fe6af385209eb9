<script setup lang="ts">
import { computed } from 'vue';
import { count } from '../../../../engine/words';
import { type Bout, coachOf, of, seats } from '../../rules/bout';
import { presetOf } from '../../rules/presets';
import { shortName, teamName } from '../../rules/words/names';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import { boxScoreOf } from '../model/box-score';
import { jamHeading, jamName, periodName } from '../model/jam-name';
import { storyOfJam } from '../model/jam-story';
import JamStory from './JamStory.vue';
import TeamMark from './TeamMark.vue';

/** The summary of a jam, and after the last one the box score. */
const { bout } = defineProps<{ bout: Bout }>();

const over = computed(() => bout.state.phase === 'over');
const last = computed(() => bout.state.results.at(-1));
/** Half-time and overtime are announced over the jam that brought them. */
const interval = computed(() => (last.value?.half === bout.state.half ? '' : periodName(bout.state)));
const jams = computed(() => [...bout.state.results.entries()].slice(-11));
const story = computed(() => storyOfJam(bout));
const hasPenalties = computed(() => presetOf(bout).fullBlocks);
const sides = computed(() => seats.map((seat) => ({ seat, colour: of(bout.teams, seat).colour })));
</script>

<template>
  <BoardPanel at="middle" class="stack sheet" :aria-label="over ? 'Box score' : 'Jam summary'" tabindex="0">
    <template v-if="last && !over">
      <h2>
        {{ jamName(bout, bout.state.results.length)
        }}<span v-if="interval" class="tone-big"> · {{ interval }}</span>
      </h2>
      <div class="gains">
        <p
          v-for="{ seat, colour } in sides"
          :key="seat"
          class="row gain seat-name"
          :style="{ '--seat': colour }"
        >
          <b class="points"
            >{{ of(last.points, seat) < 0 ? '−' : '+' }}{{ Math.abs(of(last.points, seat)) }}</b
          >
          <span class="one-line">
            <TeamMark :seat="seat" :colour="colour" />{{
              shortName(bout, { seat, member: of(last.jammers, seat) ?? 0 })
            }}<template v-if="last.lead === seat">, lead</template>
          </span>
        </p>
      </div>
      <JamStory v-if="story.length > 0" :bout="bout" :rows="story" />
      <p v-else class="soft facts">
        {{ count(last.rounds, 'round') }}, {{ count(last.blocks, 'block')
        }}{{ last.calledOff ? ', called off' : '' }}
      </p>
    </template>
    <table class="jams">
      <thead>
        <tr class="soft">
          <th>Jam</th>
          <td v-for="[i] in jams" :key="i">{{ jamHeading(bout, i + 1) }}</td>
          <td>Score</td>
        </tr>
      </thead>
      <tbody>
        <tr v-for="{ seat, colour } in sides" :key="seat" class="seat-name" :style="{ '--seat': colour }">
          <th><TeamMark :seat="seat" :colour="colour" />{{ teamName(bout, seat) }}</th>
          <td v-for="[i, result] in jams" :key="i">{{ of(result.points, seat) }}</td>
          <td class="total">{{ coachOf(bout.state, seat).ledger.score }}</td>
        </tr>
      </tbody>
    </table>
    <div v-if="over" class="sides">
      <table v-for="{ seat, colour } in sides" :key="seat" class="skaters">
        <thead>
          <tr class="soft">
            <th><TeamMark :seat="seat" :colour="colour" />Skater</th>
            <td>Jams</td>
            <td>Pts</td>
            <td>Stops</td>
            <td v-if="hasPenalties" class="penalties">Pen</td>
          </tr>
        </thead>
        <tbody>
          <tr v-for="skater in boxScoreOf(bout.state, seat)" :key="skater.member">
            <th class="seat-name" :style="{ '--seat': colour }">
              {{ shortName(bout, skater) }}
            </th>
            <td>{{ skater.jams }}</td>
            <td>{{ skater.points }}</td>
            <td>{{ skater.hits }} of {{ skater.blocks }}</td>
            <td v-if="hasPenalties" class="penalties">{{ skater.penalties }}</td>
          </tr>
        </tbody>
      </table>
    </div>
  </BoardPanel>
</template>

<style scoped>
.sheet {
  --wide: 39;
  --high: 22;
  gap: 0.6em;
}
.sheet:has(.gains) {
  gap: 0.2em;
  width: 28em;
}
h2,
.facts {
  text-align: center;
}
h2 {
  font-style: italic;
  font-weight: 800;
  line-height: 1.1;
  text-transform: uppercase;
}
.sides {
  display: flex;
  align-items: start;
  justify-content: space-around;
  gap: 1.5em;
}
.gains {
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 1.7em;
}
.gain {
  gap: 0.4em;
  font: 1.2em var(--display);
}
.gain:first-child {
  flex-direction: row-reverse;
}
.points {
  font: italic 800 2.1em/1 var(--display);
}
table {
  border-collapse: collapse;
}
th,
td {
  padding: 0.05em 0.35em;
  text-align: center;
  white-space: nowrap;
}
th {
  max-width: 10em;
  overflow: hidden;
  text-align: left;
  text-overflow: ellipsis;
}
tbody tr {
  border-top: 1px solid var(--line);
}
.total {
  font: italic 800 1.6em/1.15 var(--display);
}
.skaters {
  font-size: max(var(--least), 0.9em);
  line-height: 1.15;
}

@media (width < 60rem) {
  .console-screen .sides:not(.for-the-room *) {
    flex-wrap: wrap;
    row-gap: 0.5em;
  }
}

@media (height < 30rem) {
  .console-screen .sheet {
    padding: 0.3em 0.6em;
    font-size: 0.85em;
  }
}

/* The room sees each team's best eight, and on a narrow screen the last seven jams and only points and stops. */
.for-the-room .skaters tr:nth-child(n + 9) {
  display: none;
}
@media (aspect-ratio < 1.7) {
  .for-the-room .sheet {
    --wide: 29;
  }
  .for-the-room .sides {
    gap: 0.6em;
  }
  .for-the-room .jams td:nth-last-child(n + 9),
  .for-the-room .skaters td:nth-child(2),
  .for-the-room .skaters .penalties {
    display: none;
  }
}
</style>
