const lines = (text: string) => text.trim().split(/,\s+/);

export const towns = lines(`
  Gasworks, Canal Street, Tannery Row, Northgate, Saltmarsh, Brickfield, Viaduct, Old Quarry, Tramshed,
  Cinder Lane, Dockside, Windmill Hill, Coalport, Fairground, Ropewalk, Lighthouse, Moorside, Clocktower,
  Slate Valley, Pier End, Bramble Park, Ironbridge, Market Cross, Thunder Road
`);

export const nicknames = lines(`
  Gorgons, Banshees, Vixens, Valkyries, Hornets, Comets, Jackdaws, Wildcats, Sirens, Rockets, Vipers, Magpies,
  Cyclones, Bandits, Medusas, Hellcats, Piranhas, Wreckers, Phantoms, Dynamos, Scorpions, Ravens, Mavericks, Amazons
`);

export const jammerNames = lines(`
  Dash Hound, Zoomelia Earhart, Hasty Pudding, Bolt Upright, Scarper Lee, Fleet Foxglove, Nippy Longstocking,
  Vera Quickly, Whizz Bennet, Mach Beth, Scoot Finch, Ava Lapse, Gwen With the Wind, Skedaddle Sue, Swift Justine,
  Lapsang Sooshong, Penny Farthest, Jam Roly-Poly, Damson Dash, Tilly Tailwind, Celerity Jones, Blurred Lynne,
  Rapid Irene, Miss U. Already, Sprint Eastwood, Hurtle Myrtle, Vanishing Violet, Polly Vault, Ida Ranoff,
  Flit Wick, Zippy Stardust, Greased Lil, Carrie Onward, Dodge Anne Weave, Marma Laps, Ella Rator,
  Pronto Saurus, Gail Warning, Lickety Brit, Hare Majesty, Dart Agnes, Tara Way, Slip Streamer, Nora Trace
`);

export const blockerNames = lines(`
  Barb Ican, Port Cullis, Bea Ware, Connie Tusion, Wallis Thumpson, Marge Barge, Hip Hop Hilda, Dee Molish,
  Rhoda Block, Bertha Rest, Clobber Ella, Anna Vil, Bashful Babs, Thudrey Hipburn, Maud Mallet, Wallop Wanda, Di Version,
  Tess Tudo, Sue Plex, Ramona Rampart, Bollard Betty, Jane Ow-Sten, Elbow Rigby, Crumpet Crusher, Eccles Quake,
  Scone Cold, Battering Pam, Earl Graze, Yorkshire Thudding, Bangers N. Bash, Toad in the Hold, Victoria Lunge,
  Bakewell Smart, Shove Ha'penny, Pummel Anne, Olive Rough, Tina Bruiser, Constance Menace, Faye Splant,
  Patience Thin, Grace Less, Abandon Hope, Joy Buzzer, May Daze, June Buggy, April Glowers, Holly Wallop,
  Ivy Grip, Rose Thorne, Daisy Chainmail, Poppy Socket, Fern Ace, Hazel Nutcase, Heather Weight,
  Iris Kit, Lily Pads, Myra Clobber, Prue Dense, Sal Vage, Sandy Bags, Stella Wart, Tam Tantrum, Una Moved,
  Val Anche, Winnie Bago, Yvonne Yerback, Zelda Line, Brenda Bender, Cass Trophy, Dot Dasher, Edna Butt,
  Flo Stopper, Gerty Girder, Hattie Hardhat, Inga Way, Jostlin Jo, Kay O. Kerr, Lorna Mower, Mo Mentum, Nan Shall Pass,
  Opal Knuckles, Peg Leveller, Queenie Kneecap, Rita Riot-Act, Sheila Shunt, Thea Buffer, Ursula Major, Viv Vendetta,
  Wilma Knees, Agatha Crunchie, Emily Brawnte, Beatrix Clobber, Enid Blight'em, Daphne du Mauler, Iris Hurtlock,
  Muriel Sparks, Sylvia Splat, Marie Flurry, Bruisedicca, Florence Fightingale, Emmeline Flankhurst, Joan of Bark,
  Frida Brawlo, Hedy Slamarr, Nefer Beaty, Cleo Splatra, Mona Bleeder, Venus de Pile-Up, Madame Bruise-Hard,
  Lady Smackbeth, Ophelia Pain, Portia Side, Cordelia Blow, Miss Havisslam, Moll Flattens, Becky Sharpelbows
`);
