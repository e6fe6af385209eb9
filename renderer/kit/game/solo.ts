import { z } from 'zod';
import { sourceSchema } from '../../../engine/game';
import { ladder, type Rung } from '../../../engine/ladder';
import { assertDefined } from '../../../engine/refusal';
import { useHost } from '../connection/host';
import { useRemembered } from '../connection/remembered';
import { gameScreens } from './catalogue';
import { useNavigation } from '../navigation/navigation';

/** Games for one person, with the opponent and the cards that were chosen last time. */
export function useSolo() {
  const host = useHost();
  const navigation = useNavigation();
  /** With `suited`, the host picks a level from the games that have been won. */
  const level = useRemembered('solo.level', z.enum(['suited', ...ladder]), 'suited');
  const cards = useRemembered('solo.cards', sourceSchema, 'dealt');

  const levelFor = async (kind: string): Promise<Rung | undefined> =>
    level.value === 'suited'
      ? (await host.ask({ type: 'opponents' }))?.find((each) => each.kind === kind)?.level
      : level.value;

  async function quickPlay(kind: string): Promise<void> {
    const [screens, bots] = await Promise.all([gameScreens.load(kind), levelFor(kind)]);
    if (!bots) return;
    const { title, quickChoices } = assertDefined(screens, kind);
    const name = `${title}, solo`;
    return navigation.begin({ type: 'create', kind, name, choices: quickChoices(bots, cards.value) });
  }

  /** Takes the offer of harder bots, which then stands in place of any level that was chosen by hand. */
  function stepUp(kind: string, harder: Rung): Promise<void> {
    if (level.value !== 'suited') level.value = harder;
    return quickPlay(kind);
  }

  const takeOn = (challenge: string) =>
    navigation.begin({ type: 'challenge', challenge, cards: cards.value });

  return { level, cards, quickPlay, stepUp, takeOn };
}
