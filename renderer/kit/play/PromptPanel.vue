<script setup lang="ts">
import bulb from 'game-icon:light-bulb';
import type { Asked } from '../game/game-screens';
import { useHost } from '../connection/host';
import { useOpenGame } from '../game/open-game';
import GameIcon from '../widgets/GameIcon.vue';
import GameOver from './GameOver.vue';
import PhoneSign from './PhoneSign.vue';
import RuleLink from './RuleLink.vue';
import ActionButton from '../input/ActionButton.vue';
import { type Action, keyName } from '../input/actions';
import { shortcuts } from '../input/shortcuts';

/** Who is asked, for what and why. Its slot holds the ways of answering. */
defineProps<{
  asked: Asked | null;
  hint: Action | null;
  /** The keys that are waiting for a bot to finish. */
  waiting: string;
}>();
const host = useHost();
const play = useOpenGame();
</script>

<template>
  <section
    class="column spread prompt"
    aria-label="Prompt"
    :data-question="play.asking?.question.key"
    :data-asking="play.asking?.number"
    :data-revision="play.revision"
    :style="{ '--seat': asked?.colour ?? 'var(--gold)' }"
  >
    <template v-if="play.asking && asked">
      <div class="question">
        <div class="row heading">
          <h2>
            <bdi class="one-line seat-name">{{ asked.who }}</bdi><span class="one-line action"
              >: {{ asked.action }}</span
            >
            <PhoneSign v-if="play.asking.forPerson" class="phone" worded :seat="play.asking.question.seat" />
          </h2>
          <slot name="beside-question" />
        </div>
        <p class="soft why">{{ asked.why }} <RuleLink :rule="asked.rule" /></p>
        <ActionButton v-if="hint && !hint.disabled" class="plain hint umpires-own" :action="hint">
          <GameIcon :path="bulb" /> Hint
        </ActionButton>
      </div>
      <p v-if="!play.asking.forPerson" class="bot">
        <template v-if="host.pace === 'paused'"
          >The bots are paused. <kbd>{{ keyName(shortcuts.pause) }}</kbd> goes on.</template
        >
        <template v-else
          >The bot is playing… <kbd>{{ keyName(shortcuts.skip) }}</kbd> skips ahead.</template
        >
        <b v-if="waiting" class="tone-big">Typed ahead: {{ waiting }}</b>
      </p>
      <div v-else class="answers umpires-own"><slot /></div>
    </template>
    <div v-else class="column spread grow umpires-own"><GameOver /></div>
  </section>
</template>

<style scoped>
.prompt {
  position: relative;
  min-height: 9.2rem;
  border-left: 0.5rem solid var(--seat);
  padding: 0.6rem 1rem;
  background: var(--panel);
  overflow-wrap: break-word;
}
.question {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}
.phone {
  margin-left: 0.8rem;
}
h2 {
  display: flex;
  flex: 1 1 19em;
  min-width: 0;
  font-size: var(--prompt-size);
  line-height: 1.25;
  white-space: nowrap;
}
.question:has(.hint) .heading {
  padding-right: 6.5rem;
}
/* The seat's name is cut short first. The action has a limit too, since it may hold another name. */
.action {
  flex: none;
  max-width: calc(100% - 6em);
}
h2:has(.phone) .action {
  max-width: calc(100% - 9em);
}
.hint {
  position: absolute;
  top: 0.45rem;
  right: 0.4rem;
  padding-inline: 0.5em;
  color: var(--brass-bright);
}
.bot {
  padding-bottom: 1rem;
  color: var(--soft);
  font-size: var(--text-l);
}

.shared .prompt {
  min-height: 6.3rem;
  border-left-width: 0.3rem;
  padding: 0.2rem 0.5rem 0.25rem;
}
.shared .question:has(.hint) .heading {
  padding-right: 4rem;
}
.shared .heading {
  flex-wrap: wrap;
  row-gap: 0;
}
.shared h2 {
  display: block;
  line-height: 1.15;
  white-space: normal;
}
.shared .action {
  white-space: normal;
}
.shared bdi {
  display: inline-block;
  max-width: 65%;
  vertical-align: bottom;
}
.shared .why {
  line-height: 1.15;
}
.shared .bot {
  padding-bottom: 0.3rem;
  font-size: 1rem;
}
@media (aspect-ratio < 3 / 2) {
  .console-layout.shared .answers {
    zoom: 0.62;
  }
}

@media (width < 54rem), (height < 30rem) {
  .prompt {
    gap: var(--space-1);
    min-height: 6.2rem;
    border-left-width: 0.3rem;
    padding: 0.3rem 0.5rem;
    font-size: var(--text-s);
  }
  h2 {
    flex-basis: 17em;
  }
  .why {
    line-height: 1.15;
  }
  .hint {
    top: 0;
  }
  .prompt :deep(.row) {
    flex-wrap: wrap;
    row-gap: 0.2rem;
  }
  .prompt :deep(:is(.row > button:not(.rank), .follow-up)) {
    padding-block: 0.2em;
    font-size: inherit;
  }
}
</style>
