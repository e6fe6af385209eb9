import { expect, test } from 'vitest';
import { eventSchema } from '../../../games/bog-a-ten/rules/events';
import { nightEvents } from '../../../games/bog-a-ten/rules/night/events';
import { openEvents } from '../../../games/bog-a-ten/rules/open/events';
import { cay, chart, northOfExit, stone } from './survey';
import { clubNight, entrant, lagoon, models, rivals, toExit, toIsland } from './table';

const island = chart.islands[cay].name;
const beach = chart.beaches[chart.islands[cay].beach].name;

const tylosaur = (game = lagoon()) => game.withCrewIn('deep').turns('K 5');
const missed = (game) => tylosaur(game).turns('8 8 7 7');
const raptors = () => lagoon().withCrewIn('island').turns('K 10');
const alone = (options) => lagoon(options).having({ men: 1 });
const eaten = (options) => tylosaur(alone(options)).turns('2 K');
const woken = (crews) => lagoon({ crews }).allStay().turns('A♠');
const escape = () => lagoon().having({ idol: true }).placed(northOfExit(12)).sails(toExit);

function sevens(count) {
  const game = lagoon();
  for (let i = 0; i < count; i++) game.allStay().turns('7');
  return game;
}

const larger = (where, cards) => lagoon({ bestiary: true }).withCrewIn(where).turns(cards);
const holding = (set, options) => lagoon({ jokers: 2, ...options }).having({ jokers: 1, ...set });
const passing = (cards) => holding({}, { crews: 2 }).allStay().turns(cards);
const repairing = () => holding({ integrity: 9 }).moves('repair');
const combing = (set) => holding(set).placed('beach').meetsNothing().answers('salvage');
const facing = (set = { black: 2 }) => rivals().having({ red: 1 }).having(set, 1).meetsNothing();
const shot = (cards, set) => facing(set).shoots(1).turns(cards);
const won = () => facing().fights(1).turns('J Q 2 2 2 2 2 K');
const offered = () => facing().offers(1, { red: 1 }, { black: 2 });
const polled = () => models({ crews: 2, rivalry: true }).meetsNothing();
const heroless = () => lagoon().having({ men: 1, hero: 'dead' });
const steaming = () => clubNight().placed('deep').steams(toExit);
const cornered = () =>
  clubNight({ startingJoker: false }).having({ men: 2, red: 1 }).withCrewIn('deep').turns('K 2');
const digging = () => clubNight().withCrewIn('island').turns('2 7r');
const running = () => clubNight().placed('temple beach').runs();
const hopeless = () => tylosaur(alone()).skipsTheCards();

const sentences = [
  ['turn', 'Turn 1', () => lagoon()],
  [
    'sailed',
    'Red sails 30 cm towards the exit, and is in deep water.',
    () => lagoon().placed('deep').sails(toExit),
  ],
  ['sailed', `Red swims 0 cm and lands on ${beach}.`, () => lagoon().placed('beach').swims(toIsland(cay))],
  ['stayed', 'Red stays put.', () => lagoon().allStay()],
  ['climbed', `Red climbs ${island}.`, () => lagoon().placed('beach').climbs(cay)],
  ['climbed', 'Red enters the temple.', () => lagoon().inTemple()],
  ['descended', `Red goes down to ${beach}.`, () => lagoon().placed('island').moves('descend')],
  ['stepped', 'Red goes on to stone 1.', () => lagoon().inTemple()],
  ['abandoned', 'Red abandons the launch.', () => lagoon().swims(toExit)],
  ['gave-up', 'Red gives up, and starts again next turn.', () => lagoon().moves('give-up')],
  ['escaped', 'Red is out through the exit with an idol!', escape],
  ['over', 'Red wins!', escape],
  ['over', 'Time! Red, Blue and Yellow share the win!', () => lagoon({ crews: 3 }).umpire('call-time')],
  ['over', 'No crew is left. The lagoon wins.', () => eaten({ elimination: true })],
  ['met', 'Red turns J in deep water: an Elasmosaur!', () => lagoon().allStay().turns('J')],
  ['met', 'Red turns K on the island: Velociraptors!', raptors],
  ['closed', 'Red turns 7 in deep water: all quiet.', () => sevens(1)],
  ['closed', 'Red turns 10: nothing more comes.', raptors],
  ['pack', 'The 10 sizes the pack: Red faces 3 Velociraptors.', raptors],
  ['woke', 'Red turns the ace of spades. Bog-A-Ten wakes, and all other creatures flee!', () => woken(1)],
  [
    'no-victim',
    'No launch is in deep water. Bog-A-Ten sinks back, hungry.',
    () => lagoon().withCrewIn('beach').turns('A♠'),
  ],
  ['victim', 'Red has the only launch in deep water.', () => woken(1)],
  ['victim', 'Blue draws the short straw.', () => woken(2).draws(1)],
  ['tentacles', '6 tentacles rise around Red.', () => woken(1).draws(6)],
  [
    'aimed',
    'Red aims 3 men at a Velociraptor and 1 man at a Velociraptor.',
    () => raptors().aims(0, 0, 0, 1),
  ],
  ['aimed', 'Red aims 2 men at each of 2 Velociraptors.', () => raptors().aims(0, 0, 1, 1)],
  ['shot', 'The hero turns Q: 6 + 12 = 18.', () => tylosaur().turns('Q')],
  ['shot', 'Retainer 1 turns 9: a knife, 9.', () => tylosaur(lagoon().having({ integrity: 0 })).turns('2 9')],
  ['fired', '18 + 30 = 48 does not beat 48: the Tylosaur lives.', () => missed()],
  ['fired', '18 + 31 = 49 beats 48: Red kills the Tylosaur.', () => tylosaur().turns('8 8 7 8')],
  ['attacked', "The Tylosaur turns 9 and holes Red's launch: 9 damage leaves 21.", () => missed().turns('9')],
  ['attacked', "The Tylosaur turns J and kills one of Red's retainers.", () => missed().turns('J')],
  ['attacked', "The Tylosaur turns K and kills Red's hero.", () => eaten()],
  [
    'attacked',
    'The Tylosaur turns 9 and misses Red.',
    () => missed(lagoon().having({ integrity: 0 })).turns('9'),
  ],
  ['sank', "Red's launch sinks! 1 man swims for it.", () => alone().having({ integrity: 0 })],
  ['sank', "Red's launch sinks!", () => lagoon({ swimming: false }).having({ integrity: 0 })],
  ['wiped-out', 'Red is wiped out, and starts again next turn.', () => eaten()],
  ['wiped-out', 'Red is wiped out, and is out of the game.', () => eaten({ elimination: true })],
  ['restarted', 'Red sets out with a fresh crew and launch.', () => eaten()],
  [
    'searched',
    `Red searches ${island}: red Q finds 2 red tokens.`,
    () => lagoon().withCrewIn('island').turns('2 Qr'),
  ],
  ['straw', 'Stone 1, clear straw: Red is safe.', () => lagoon().inTemple().draws('clear')],
  [
    'straw',
    'Stone 1, black straw: Red pays a black token.',
    () => lagoon().having({ black: 1 }).inTemple().draws('black'),
  ],
  [
    'straw',
    'Stone 1, red straw: Red has no red token, and loses the hero.',
    () => alone().inTemple().draws('red'),
  ],
  ['idol', 'Red takes an idol!', () => lagoon().placed(stone(4)).crosses('clear')],
  ['shoe-empty', 'The shoe is empty. Build it again, or just shuffle the same 78.', () => sevens(78)],
  ['odd-card', 'That is one 7 more than two decks hold. It stands, but check the shoe.', () => sevens(9)],
  ['shuffled', 'The shoe is shuffled: 78 cards.', () => lagoon().umpire('shuffled')],
  [
    'joined',
    'Blue joins the expedition next turn.',
    () =>
      lagoon()
        .allStay()
        .umpire('join', { crew: entrant(1) }),
  ],
  ['wish', 'Red sits out.', () => lagoon().wishes('sit-out')],
  ['wish', 'Red will retire after this turn.', () => lagoon().allStay().wishes('retire')],
  [
    'seat-changed',
    'Red is now played by the novice bot, with dealt cards.',
    () => lagoon().umpire('seat', { seat: 0, player: 'novice', cards: 'dealt' }),
  ],
  [
    'lots-changed',
    'The straws are now dealt, and the balls real.',
    () => lagoon().umpire('lots', { straws: 'dealt', balls: 'real' }),
  ],
  ['time-called', 'Time is called: this is the last turn.', () => lagoon().allStay().umpire('call-time')],
  ['overridden', "The umpire changes Red's men from 4 to 1.", () => alone()],
  ['overridden', 'The umpire gives Red an idol.', escape],
  ['placed', 'The umpire moves Red.', escape],
  ['placed', 'The umpire moves Red to the shallows.', () => models().placedModel({ on: 'shallows' })],

  ['moved', 'Red sails on, and is in the shallows.', () => models().reports('shallows')],
  ['moved', 'Red swims on, and is in deep water.', () => models().reports('deep', { swim: true })],
  ['moved', 'Red lands on a beach.', () => models().reports('beach')],
  [
    'descended',
    'Red goes down to the beach.',
    () => models().placedModel({ on: 'island', island: 0 }).moves('descend'),
  ],
  ['pack', 'The 8 sizes the pack: Red faces 6 Compsognathus.', () => larger('beach', 'J♠ 8')],
  ['fired', '18 + 8 = 26 is enough: Red drives off the Elasmosaur.', () => larger('deep', 'J 2 2 2 2 2')],
  [
    'fired',
    '18 + 8 = 26 is short of 70: the Sauropod hardly notices.',
    () => larger('island', 'A♣ 2 2 2 2 2'),
  ],
  ['shot', 'The hero has a joker: 6 + 15 = 21.', () => tylosaur(holding()).playsJoker()],
  ['shot', 'Retainer 1 turns 2: 4 + 2 = 6.', () => tylosaur(heroless()).turns('2')],
  [
    'attacked',
    "The Tylosaur turns K and kills one of Red's retainers.",
    () => tylosaur(heroless()).turns('2 K'),
  ],
  [
    'straw',
    'Stone 1, red straw: Red has no red token, and loses a retainer.',
    () => heroless().inTemple().draws('red'),
  ],
  [
    'attacked',
    "The Tylosaur turns joker, kills one of Red's retainers and holes the launch: 15 damage leaves 15.",
    () => missed(holding()).turns('joker'),
  ],
  [
    'searched',
    `Red searches ${island}: joker finds 4 black tokens.`,
    () => holding().withCrewIn('island').turns('2 joker').answers('black'),
  ],
  ['shuffled', 'The shoe is shuffled, without the jokers that are held.', () => holding().umpire('shuffled')],
  ['overridden', "The umpire changes Red's jokers from 0 to 1.", () => holding()],
  ['overridden', "The umpire says that Red's hero is dead.", heroless],
  ['overridden', "The umpire wounds one of Red's retainers.", () => lagoon().having({ wounded: true })],

  ['joker-kept', 'Red turns a joker, and keeps it for later.', () => passing('joker')],
  ['joker-played', 'Red plays a joker for a repair.', repairing],
  ['joker-returned', 'That is called off, and Red takes the joker back.', () => repairing().placed('island')],
  ['joker-unplayed', 'Red keeps the joker, and faces what comes.', () => passing('K 5 2').answers('keep')],
  ['joker-turned', 'Red turns a joker, and may choose what is found.', () => combing().turns('joker')],
  ['passed', 'Red sends a Tylosaur after Blue!', () => passing('K 5 2').passes(1)],
  ['passed', 'Red sends Bog-A-Ten after Blue!', () => passing('A♠').draws(0).passes(1)],
  ['repaired', 'Red turns K, and mends the launch from 9 to 22.', () => repairing().turns('K')],
  ['salvaged', "Red's 3♥ finds a castaway, who joins the crew.", () => combing({ men: 2 }).turns('3♥')],
  ['salvaged', "Red's 3♥ finds a castaway, but the crew is full.", () => combing().turns('3♥')],
  ['salvaged', "Red's 3♣ finds a raft of integrity 3.", () => combing({ integrity: 0 }).turns('3♣')],

  ['waited', 'Red waits.', () => holding().placed('beach').meetsNothing().accepts()],
  ['held-fire', 'Red leaves the others in peace.', () => facing().holdsFire()],
  ['peace', 'The crews leave each other in peace.', () => polled().answers(false)],
  ['out-of-range', "Blue is out of Red's reach.", () => polled().answers(true).shoots(1).answers(false)],
  ['called-off', "Red's business with Blue is called off.", () => offered().having({ red: 0 })],
  ['opened-fire', "Red opens fire on Blue's crew!", () => shot('2')],
  ['sniped', 'Red turns 2 and misses Blue.', () => shot('2')],
  ['sniped', "Red turns J and wounds one of Blue's retainers.", () => shot('J')],
  ['sniped', "Red turns K and kills Blue's hero.", () => shot('J K', { men: 1 })],
  [
    'sniped',
    "Red turns J and holes Blue's launch: 5 damage leaves 25.",
    () => facing().shoots(1, 'launch').turns('J'),
  ],
  ['sniped', 'Red turns A♠: a dead shot!', () => shot('A♠')],
  ['picked-off', "Red shoots Blue's hero dead.", () => shot('A♠').answers('hero')],
  ['boarded', 'Red sets about Blue, hand to hand!', won],
  ['punched', 'Blue turns K: a picture.', won],
  ['brawled', '2 pictures to 1: Red beats Blue, and wins 1 item.', won],
  [
    'brawled',
    '1 picture each: Red and Blue part with nothing won.',
    () => facing().fights(1).turns('J 2 2 2 J 2 2 2'),
  ],
  ['looted', 'Red takes a black token from Blue.', () => won().answers('black')],
  ['looted', 'Red leaves Blue the rest.', () => won().answers('nothing')],
  ['adrift', 'Blue is left in the water.', () => won().having({ integrity: 0 }).answers('launch')],
  ['offered', 'Red offers Blue 1 red token for 2 black tokens.', offered],
  ['traded', 'Red and Blue shake on it.', () => offered().answers(true)],
  ['traded', "Blue turns Red's offer down.", () => offered().answers(false)],

  ['sailed', 'Red sails 40 cm at full steam towards the exit, and is in deep water.', steaming],
  [
    'moved',
    'Red sails on at full steam, and is in the shallows.',
    () => models({ fullSteam: true }).reports('shallows', { hurry: true }),
  ],
  ['burst', "Red's boiler bursts a pipe, and the launch is down to 24!", () => steaming().turns('2')],
  ['stood', 'Red stands and fights.', () => cornered().answers('fight')],
  ['fled', 'Red flees, and gets away to deep water.', () => cornered().answers('flee')],
  ['baited', 'Red throws a red token as bait, and is left in peace.', () => cornered().answers('red')],
  [
    'searched',
    `Red digs deeper on ${island}: black 9 finds 1 black token.`,
    () => digging().answers(true).turns('9b'),
  ],
  ['stopped-digging', 'Red is content, and stops digging.', () => digging().answers(false)],
  [
    'natives',
    "Red's 4 does not beat the 7. The natives wake, and take 1 token!",
    () => digging().answers(true).turns('4b'),
  ],
  ['stepped', 'Red runs for stone 2.', running],
  ['straw', 'For running, clear straw: Red is safe.', () => running().draws('clear')],
  [
    'restarted',
    "Red's relief crew takes over, on the last beach that the old one reached.",
    () => clubNight().placed('island').moves('descend').turns('2').moves('give-up'),
  ],
  ['skipped', 'No card could change this, so Red leaves 1 card in the shoe.', hopeless],
  ['fired', 'No cards could stop the Tylosaur, whose hits are 48.', hopeless],
  ['fired', 'At least 62 beats 48: Red kills the Tylosaur.', () => tylosaur().turns('A A A').skipsTheCards()],
];

test.each(sentences)('%s: %s', (type, sentence, play) => {
  const { log, events } = play();
  expect(log.filter((_, i) => events[i].type === type)).toContain(sentence);
});

test("every type of event but an open table's and an expedition's has a sentence above", () => {
  const types = eventSchema.options
    .filter((each) => ![...openEvents, ...nightEvents].includes(each))
    .map(({ shape }) => shape.type.value);
  expect(new Set(sentences.map(([type]) => type))).toEqual(new Set(types));
});
