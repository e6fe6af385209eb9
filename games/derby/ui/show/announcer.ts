import { of } from '../../rules/bout';
import type { Event } from '../../rules/events';
import { formationFor } from '../../rules/pack/formations';
import { getsAway } from '../../rules/words/narrate';
import { oneOf } from '../../../../renderer/kit/show/quips';

type Ways = readonly [string, ...string[]];

/** What the trackside announcer adds to a fact. None of it may be taken for a rule. */
const quips = {
  flying: [
    'Somebody check her wheels for smoke.',
    'Blink and you missed her.',
    'There goes the front row’s popcorn.',
    'She has a bus to catch.',
    'Is that even legal indoors?',
  ],
  rolling: [
    'Eight wheels, no brakes.',
    'Smooth as you like.',
    'Elbows in, chin up.',
    'She means business.',
    'Left turn coming up. Again.',
    'All according to plan, she says.',
    'Listen to those bearings.',
  ],
  creeping: [
    'No hurry, then.',
    'Taking in the sights.',
    'We are told this is tactics.',
    'Saving the wheels for later.',
    'Lurking with intent.',
  ],
  flung: ['The bend had other ideas.', 'Physics would like a word.', 'The scenic route!', 'Mind the rail!'],
  dodged: [
    'She hit some very solid air.',
    'Now you see her…',
    'Sent out for a hot dog.',
    'Not even a breeze.',
    'Olé!',
  ],
  jostled: [
    'More of a hello, really.',
    'I have had worse on the bus.',
    'Just a friendly nudge.',
    'Pardon me, coming through.',
  ],
  stopped: [
    'Road closed.',
    'Not today, thank you.',
    'Like skating into a wardrobe.',
    'Your name is not on the list.',
  ],
  out: [
    'Say hello to the front row.',
    'And she did not buy a ticket.',
    'Exit, pursued by a blocker.',
    'Do write when you get there.',
  ],
  down: [
    'They felt that in the car park.',
    'The floor wins again.',
    'That is what the pads are for.',
    'Lovely view of the ceiling.',
  ],
  'pulled-up': ['Traffic is heavy tonight.', 'Rush hour on the bend.', 'No way through, and no horn.'],
  'let-by': ['After you, madam.', 'Such manners!', 'She is saving it for later.'],
  whipped: [
    'Special delivery!',
    'What are friends for?',
    'Sent first class.',
    'Arms are meant to be that long.',
  ],
  lead: [
    'Catch her if you can.',
    'Nothing ahead but fresh air.',
    'First out, and she knows it.',
    'Follow that star!',
  ],
  scored: [
    'Ring it up!',
    'Thank you, come again.',
    'Wake the scorekeeper!',
    'Daylight robbery, under lights.',
    'Hips passed, points banked.',
  ],
  wall: ['Mind the bricks.', 'Shoulder to shoulder.', 'Shut that door!'],
  gauntlet: ['Abandon hope.', 'Single file, please.', 'Do come in.'],
  screen: ['Nothing to see here.', 'Bodyguards out.', 'She is with us.'],
  whip: ['Hold on to your hats.', 'Winding up!', 'Stand well back.'],
  better: ['Was that an elbow?', 'Not in any manual.', 'Look away, children.'],
  worse: ['Crime does not pay.', 'Hoist by her own laces.', 'Serves her right.'],
  'the same': ['All that for nothing.', 'Naughty, and no use.'],
  unseen: ['Lovely ceiling, ref.', 'Nobody saw a thing.', 'Play on, apparently.'],
  'star-pass': ['Same hat, new head.', 'The old switcheroo!', 'A promotion, with no interview.'],
  penalty: ['Who, me?', 'The zebra saw everything.', 'Her usual seat is free.', 'Think about what you did.'],
  expelled: ['An early bath.', 'Mind the door on your way out.'],
  injured: ['That will be purple tomorrow.', 'Ice, please, and lots of it.', 'One for the bruise album.'],
  overlooked: ['Butter would not melt.', 'Somebody clean those glasses.'],
  returned: ['A reformed character, surely.', 'And not a bit sorry.'],
  dazed: ['Which way is left?', 'The lights are on, at least.', 'Somebody point her at the track.'],
  idle: ['Time to admire the crowd.', 'Lovely evening for it.'],
  'out-of-play': ['Send us a postcard.', 'Has anyone seen a blocker?'],
  'called-off': ['Hands on hips, job done.', 'Quit while you are ahead.'],
  'jam-over': [
    'Breathe, everybody.',
    'Count your teeth, ladies.',
    'Mop to the first bend, please.',
    'Do not go anywhere.',
  ],
  'half-time': ['Oranges and ice packs all round.', 'The bar is open.'],
  overtime: ['Ring the babysitter.', 'Nobody is going home yet.'],
} satisfies Record<string, Ways>;

function waysFor(event: Event): Ways | undefined {
  if (event.type === 'blocked') return quips[event.result];
  if (event.type === 'pace') return quips[formationFor(of(event.cards, event.seat))];
  if (event.type === 'foul') return quips[event.does];
  if (event.type === 'trial') return getsAway(event) ? quips.unseen : undefined;
  if (event.type === 'penalty' && event.expelled) return quips.expelled;
  if (event.type === 'half-over') return quips[event.half === 1 ? 'half-time' : 'overtime'];
  if (event.type === 'skated') {
    if (event.steps.some(({ fling }) => fling === 'flung')) return quips.flung;
    return event.steps.length >= 12 ? quips.flying : event.steps.length > 3 ? quips.rolling : quips.creeping;
  }
  const byType: Partial<Record<Event['type'], Ways>> = quips;
  return byType[event.type];
}

/** So many letters fit the foot of the narrowest Table. */
export const longestCaption = 100;

/** The fact, and then a quip if there is one and it has room. */
export function withQuip(fact: string, event: Event, line: number): string {
  const ways = waysFor(event);
  const caption = ways ? `${fact} ${oneOf(ways, line)}` : fact;
  return caption.length > longestCaption ? fact : caption;
}
