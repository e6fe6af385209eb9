<script setup lang="ts">
import { computed } from 'vue';
import type { Card } from '../../../../engine/cards';
import type { Derby } from '../../rules';
import { lands } from '../../rules/activation/block-result';
import { type Her, moverOf, of, other, skaterAt } from '../../rules/bout';
import { isReal } from '../../rules/cards/deck';
import type { Event } from '../../rules/events';
import { shortName } from '../../rules/words/names';
import { useLingering } from '../../../../renderer/kit/game/lingering';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import PlayingCard from '../../../../renderer/kit/cards/PlayingCard.vue';
import BoardPanel from '../../../../renderer/kit/board/BoardPanel.vue';
import { centre, middleOf } from '../board/oval';
import TeamMark from './TeamMark.vue';

const play = useOpenGame<Derby>();

const settled = useLingering<Derby, Extract<Event, { type: 'blocked' }>>(({ fresh }) => {
  const events = fresh.flatMap((line) => line.events);
  return (
    events.findLast((event) => event.type === 'blocked') ??
    (events.some(({ type }) => type === 'skated') ? null : undefined)
  );
});

const results = {
  dodged: 'Dodged!',
  jostled: 'Jostled',
  stopped: 'Stopped!',
  out: 'Out of bounds!',
  down: 'Down!',
};

/** The two sides of the block being played, or of the one just settled. A null card is face down. */
const scene = computed(() => {
  const { view, staticData } = play.value;
  const side = (skater: Her, cards: (Card | null)[], note: string) => ({
    seat: skater.seat,
    name: shortName(staticData, skater),
    colour: of(staticData.teams, skater.seat).colour,
    cards,
    note,
  });
  const { activation } = view;
  const [offer] = activation?.offers ?? [];
  if (activation?.block.declared && offer && activation.trials.length === 0) {
    const { faceDown = 0, cardsIn, guards, guardsIn } = activation.block;
    const [blocker, mover] = [skaterAt(view, offer.by), moverOf(view)];
    // A dealt seat's cards are known to its own Console, and must not be shown there yet.
    const shown = (seat: number, some: (Card | null)[], isIn: boolean) =>
      isReal(view, seat) ? some : isIn ? [null] : [];
    const sides = [
      side(blocker, shown(blocker.seat, Array<null>(faceDown).fill(null), cardsIn), 'blocks'),
      side(mover, shown(mover.seat, guards, guardsIn), 'guards'),
    ];
    return { sides, at: mover, verdict: 'against', dodged: [] };
  }
  if (!settled.value || view.phase !== 'skating') return null;
  const { seat, mover, cards, guards, force, brace, wild, result, at } = settled.value;
  const hit = result !== 'dodged';
  const sides = [
    side(settled.value, cards, wild ? 'wild hit' : hit ? `force ${force}` : 'misses'),
    side({ seat: other(seat), member: mover }, guards, hit ? `brace ${brace}` : 'matches'),
  ];
  return { sides, at, verdict: results[result], dodged: cards.filter((card) => !lands(card, guards)) };
});
</script>

<template>
  <BoardPanel
    v-if="scene"
    class="row block"
    :at="middleOf(scene.at)[1] > centre[1] ? 'top' : 'bottom'"
    aria-label="Block"
  >
    <figure
      v-for="({ seat, name, colour, cards, note }, i) in scene.sides"
      :key="i"
      :style="{ order: 2 * i }"
    >
      <h2 class="seat-name one-line" :style="{ '--seat': colour }">
        <TeamMark :seat="seat" :colour="colour" />{{ name }}
      </h2>
      <div class="cards">
        <PlayingCard
          v-for="(card, j) in cards"
          :key="j"
          :card="card"
          :class="{ dodged: card && scene.dodged.includes(card) }"
        />
      </div>
      <figcaption>{{ note }}</figcaption>
    </figure>
    <b class="tone-big">{{ scene.verdict }}</b>
  </BoardPanel>
</template>

<style scoped>
.block {
  --wide: 30;
  z-index: 2;
  pointer-events: none;
}
figure {
  display: grid;
  justify-items: center;
  gap: 0.15em;
  min-width: min(6.5em, 24vw);
  padding: 0 0.4em;
}
h2 {
  font-size: 1.17em;
  max-width: min(11em, 28vw);
}
.cards {
  display: flex;
  gap: 0.2em;
  height: 2.75em;
}
.dodged {
  opacity: 0.5;
  rotate: -8deg;
}
.tone-big {
  order: 1;
  text-align: center;
  font: italic 800 1.7em/1 var(--display);
  text-transform: uppercase;
}
@media (height < 30rem) {
  .console-screen .block {
    font-size: 0.75em;
  }
}
</style>
