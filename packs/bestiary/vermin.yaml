- name: Ant, giant soldier
  type: monster
  icon: ant
  description: It guards the column, and has no notion of retreat.
  alignment: Neutral
  movement: 180 ft
  hitDice: "3"
  armorClass: 3
  kinds: [monster]
  size: small
  morale: 12
  track: A00
  tactics: { A: { note: Calls the nest } }
  worth: { abilities: [{ id: specialAttack }] }
  appearing: 1d20
  hoard: 3d4 gems (50%), 2d4 potions (40%)
  items:
    - { name: Mandibles, type: weapon, icon: insect-jaws, damage: 2d4, damageType: piercing }
    - name: Sting
      type: weapon
      icon: scorpion-tail
      damage: 3d4
      damageType: piercing
      description: Only at a foe that the mandibles have hit.

- name: Beetle, giant fire
  type: monster
  icon: scarab-beetle
  description: Miners prize its three red glands, which glow for days after it dies.
  alignment: Neutral
  movement: 120 ft
  hitDice: 1+2
  armorClass: 4
  kinds: [monster]
  size: small
  morale: 7
  track: M
  tactics: { M: { note: Scuttles off } }
  appearing: 3d4
  items:
    - { name: Mandibles, type: weapon, icon: insect-jaws, damage: 2d4, damageType: piercing }

- name: Beetle, giant stag
  type: monster
  icon: flying-beetle
  description: An armoured ruin of harvests, with antlers longer than a man.
  alignment: Neutral
  movement: 60 ft
  hitDice: "7"
  armorClass: 3
  kinds: [monster]
  size: large
  morale: 9
  track: 000G0 0M
  tactics: { G: { item: Horn, note: Tosses who hurt it } }
  appearing: 2d6
  items:
    - { name: Mandibles, type: weapon, icon: insect-jaws, damage: 4d4, damageType: piercing }
    - { name: Horn, type: weapon, icon: bull-horns, count: 2, damage: 1d10, damageType: piercing }

- name: Centipede, huge
  type: monster
  icon: centipede
  description: A foot of legs in a boot or a bedroll, with a feeble venom that sometimes kills.
  alignment: Neutral
  movement: 150 ft
  hitDice: 1-2 hp
  armorClass: 9
  kinds: [monster]
  size: small
  morale: 7
  track: M
  tactics: { M: { note: Slips into a crack } }
  appearing: 2d12
  items:
    - name: Bite
      type: weapon
      icon: insect-jaws
      effect: { category: death, modifier: 4, damageType: poison, status: dead }

- name: Leech, giant
  type: monster
  icon: leeching-worm
  description: Its bite is painless, so a wader learns of it by growing faint.
  alignment: Neutral
  movement: 30 ft
  hitDice: "2"
  armorClass: 9
  kinds: [monster]
  size: small
  morale: 10
  track: 0M
  tactics: { M: { note: Drops off } }
  appearing: 4d4
  items:
    - name: Bite
      type: weapon
      icon: worm-mouth
      damage: 1d6
      damageType: piercing
      effect: { eachRound: "2" }
    - name: Blood drain
      type: ability
      icon: bleeding-wound
      description: A bite drains blood each round. End it when the leech is off.
    - name: Fever
      type: ability
      icon: virus
      description: At one whom it has bitten. End it if the victim is cured.
      effect: { category: death, status: dead, onset: 1d6 weeks }

- name: Rat
  type: monster
  icon: seated-mouse
  description: One is a nuisance, but there is never only one.
  alignment: Neutral
  movement: 120 ft
  hitDice: 1 hp
  armorClass: 8
  size: small
  kinds: [animal]
  morale: 4
  track: M
  tactics: { M: { note: Bolts for its hole } }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 4d20
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: "1", damageType: piercing }

- name: Rat, giant
  type: monster
  icon: rat
  description: A sewer scavenger as big as a terrier, brave in a swarm and afraid of fire.
  alignment: Neutral
  movement: 120 ft
  hitDice: 1d4 hp
  armorClass: 7
  size: small
  kinds: [animal]
  morale: 5
  track: M
  tactics: { M: { note: Bolts for its hole } }
  worth: { abilities: [{ id: disease }, { id: nightVision }] }
  appearing: 5d10
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 1d3, damageType: piercing }
    - name: Filth
      type: ability
      icon: virus
      description: Roll for each bite. On a success, the victim must save against poison or fall sick.
      check: { dice: 1d100, targets: [5] }

- name: Scorpion, giant
  type: monster
  icon: scorpion
  description: It holds its prey in both claws and brings the tail over at leisure.
  alignment: Neutral
  movement: 150 ft
  hitDice: 5+5
  armorClass: 3
  kinds: [monster]
  morale: 10
  track: 0S0S0 M
  tactics: { S: { item: Sting } }
  appearing: 1d3
  hoard: >-
    1d8×1,000 cp (10%), 1d12×1,000 sp (15%), 1d8×1,000 ep (15%), 1d6×1,000 gp (30%), 1d10 gems (10%),
    1d6 jewellery (5%), 2 misc. magic items plus 1 potion (5%)
  items:
    - { name: Pincer, type: weapon, icon: crab-claw, count: 2, damage: 1d10, damageType: slashing }
    - name: Sting
      type: weapon
      icon: scorpion-tail
      damage: 1d4
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }

- name: Slug, giant
  type: monster
  icon: grasping-slug
  description: A grey tide of flesh that fills the tunnel, and which clubs cannot bruise.
  alignment: Neutral
  movement: 60 ft
  hitDice: "12"
  armorClass: 8
  kinds: [monster]
  size: large
  morale: 11
  track: S000S 000S0 0M
  tactics: { S: { item: Acid spit } }
  defences: { immune: [blunt] }
  appearing: "1"
  items:
    - { name: Rasp, type: weapon, icon: worm-mouth, damage: 1d12, damageType: slashing }
    - name: Acid spit
      type: ability
      icon: acid-blob
      pricedBy: specialAttack
      description: At one foe within 100 feet. The first shot nearly always misses.
      effect: { category: breath, damage: 4d8, damageType: acid, onSave: half }

- name: Spider, giant
  type: monster
  icon: hanging-spider
  description: A sly and patient weaver, whose larder still has its boots on.
  alignment: Chaotic evil
  movement: 30 ft, in its web 120 ft
  hitDice: 4+4
  armorClass: 4
  kinds: [monster]
  size: large
  morale: 8
  track: 0W0M0
  tactics: { W: { note: Backs into its web }, M: { note: Climbs out of reach } }
  appearing: 1d8
  hoard: >-
    2d6×1,000 cp (20%), 1d6×1,000 sp (25%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (15%),
    1d3 magic items (10%)
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d8
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }
    - name: Web
      type: ability
      icon: spider-web
      description: A foe who blunders into it is stuck until cut or burnt free.
      effect: { category: breath, status: held }

- name: Spider, huge
  type: monster
  icon: long-legged-spider
  description: A webless hunter that springs from under a trapdoor.
  alignment: Neutral
  movement: 180 ft
  hitDice: 2+2
  armorClass: 6
  kinds: [monster]
  morale: 7
  track: 0M
  tactics: { M: { note: Ducks into its burrow } }
  worth: { abilities: [{ id: stealth }] }
  appearing: 2d6
  hoard: 4d6 cp (90%), 3d6 sp (80%), 2d6 ep (70%), 2d6 gp (60%), 1d6 pp (50%), 1d3 gems (40%)
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d6
      damageType: piercing
      effect: { category: death, modifier: 3, damageType: poison, status: dead }

- name: Stirge
  type: monster
  icon: hummingbird
  description: Half bird and half gnat, it clings and drinks until it is too fat to fly well.
  alignment: Neutral
  movement: 30 ft, flies 180 ft
  hitDice: 1+1
  armorClass: 8
  kinds: [monster]
  size: small
  morale: 9
  track: M
  tactics: { M: { note: Only if it has fed } }
  worth: { abilities: [{ id: flies }] }
  appearing: 3d10
  hoard: >-
    1d8×1,000 cp (10%), 1d12×1,000 sp (15%), 1d8×1,000 ep (15%), 1d6×1,000 gp (50%), 2d6 gems (50%),
    1d6 jewellery (25%), 1d2 magic items plus 1 potion (15%)
  items:
    - name: Proboscis
      type: weapon
      icon: wasp-sting
      damage: 1d3
      damageType: piercing
      description: It attacks as a monster of 4 hit dice.
      modifiers: [{ figure: toHit, amount: "3" }]
      effect: { length: 6 rounds, eachRound: 1d3 }
    - name: Blood drain
      type: ability
      icon: bleeding-wound
      description: A hit drains blood until it has drunk about 12 points. End it if the stirge dies first.

- name: Tick, giant
  type: monster
  icon: tick
  description: It drops from a branch, and must be burnt or cut away.
  alignment: Neutral
  movement: 30 ft
  hitDice: "3"
  armorClass: 4
  kinds: [monster]
  size: small
  morale: 10
  track: 00M
  tactics: { M: { note: Only if burnt or drowned } }
  appearing: 3d4
  items:
    - name: Bite
      type: weapon
      icon: insect-jaws
      damage: 1d4
      damageType: piercing
      effect: { eachRound: 1d6 }
    - name: Blood drain
      type: ability
      icon: bleeding-wound
      description: A bite drains blood each round. End it when the tick is off.
    - name: Fever
      type: ability
      icon: virus
      description: At one whom it has bitten. End it if the victim is cured.
      effect: { category: death, status: dead, onset: 1d6 weeks }

- name: Wasp, giant
  type: monster
  icon: wasp-sting
  description: It wants its prey alive, as food for its grubs.
  alignment: Neutral
  movement: 60 ft, flies 210 ft
  hitDice: "4"
  armorClass: 4
  kinds: [monster]
  morale: 10
  track: S0SM
  tactics: { S: { item: Sting } }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d20
  hoard: 20d4 gems (50%)
  items:
    - { name: Bite, type: weapon, icon: insect-jaws, damage: 1d4, damageType: piercing }
    - name: Sting
      type: weapon
      icon: wasp-sting
      damage: 2d4
      damageType: piercing
      description: The paralysis ends in death unless the poison is cured.
      effect: { category: death, damageType: poison, status: paralysis, length: 1d4+1 days }
