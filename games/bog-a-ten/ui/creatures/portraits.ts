import caveman from 'game-icon:caveman';
import crocodile from 'game-icon:croc-jaws';
import rex from 'game-icon:dinosaur-rex';
import diplodocus from 'game-icon:diplodocus';
import gorilla from 'game-icon:gorilla';
import spider from 'game-icon:hanging-spider';
import mammoth from 'game-icon:mammoth';
import plesiosaur from 'game-icon:plesiosaurus';
import pterodactyl from 'game-icon:pterodactylus';
import sabretooth from 'game-icon:saber-toothed-cat-head';
import crab from 'game-icon:sad-crab';
import scorpion from 'game-icon:scorpion';
import sharkFin from 'game-icon:shark-fin';
import snake from 'game-icon:snake';
import tentacle from 'game-icon:suckered-tentacle';
import triceratops from 'game-icon:triceratops-head';
import velociraptor from 'game-icon:velociraptor';
import { silhouettes } from './silhouettes';

/** Each colour has a contrast of at least 4.5 to 1 on the cream disc, and cousins differ in hue. */
export const portraits = {
  shark: { picture: sharkFin, colour: '#3f5a70' },
  pteranodon: { picture: pterodactyl, colour: '#8a4a22' },
  velociraptor: { picture: velociraptor, colour: '#9c3b18' },
  elasmosaur: { picture: plesiosaur, colour: '#16655f' },
  tylosaur: { picture: silhouettes.tylosaur, colour: '#23408e' },
  tyrannosaur: { picture: rex, colour: '#8c1c24' },
  tentacle: { picture: tentacle, colour: '#632a86' },
  compsognathus: { picture: silhouettes.compsognathus, colour: '#2f6b1c' },
  protoceratops: { picture: silhouettes.protoceratops, colour: '#80590c' },
  gallimimus: { picture: silhouettes.gallimimus, colour: '#7a3a78' },
  baryonyx: { picture: silhouettes.baryonyx, colour: '#14586f' },
  nanotyrannus: { picture: silhouettes.nanotyrannus, colour: '#34384a' },
  phororhacos: { picture: silhouettes.phororhacos, colour: '#a02358' },
  stegosaurus: { picture: silhouettes.stegosaurus, colour: '#4f5f14' },
  allosaurus: { picture: silhouettes.allosaurus, colour: '#5a3312' },
  styracosaurus: { picture: silhouettes.styracosaurus, colour: '#a3341f' },
  chasmosaurus: { picture: silhouettes.chasmosaurus, colour: '#453a96' },
  triceratops: { picture: triceratops, colour: '#1e5a38' },
  sauropod: { picture: diplodocus, colour: '#55565e' },
  neanderthal: { picture: caveman, colour: '#5e3a2e' },

  // For the creatures that a club invents.
  crocodile: { picture: crocodile, colour: '#38541f' },
  snake: { picture: snake, colour: '#17663f' },
  spider: { picture: spider, colour: '#33263d' },
  scorpion: { picture: scorpion, colour: '#74280f' },
  crab: { picture: crab, colour: '#ab2f2a' },
  ape: { picture: gorilla, colour: '#38342f' },
  sabretooth: { picture: sabretooth, colour: '#8a5410' },
  mammoth: { picture: mammoth, colour: '#63401f' },
};
