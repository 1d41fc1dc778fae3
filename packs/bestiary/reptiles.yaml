- name: Frog, giant
  type: monster
  icon: frog
  description: A marsh lurker that reels in its dinner by the tongue.
  alignment: Neutral
  movement: 30 ft, swims 90 ft
  hitDice: 1-3
  armorClass: 7
  size: small
  kinds: [animal]
  morale: 6
  track: M
  tactics: { M: { note: Leaps for the water } }
  appearing: 5d8
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d6
      damageType: piercing
      description: The smallest, of 1 hit die, does 1d3. The largest, of 3, does 2d4.
    - name: Tongue
      type: weapon
      icon: lizard-tongue
      routine: 2
      pricedBy: specialAttack
      description: It draws the victim in for a bite of full damage.
      modifiers: [{ figure: toHit, amount: "4" }]
    - name: Camouflage
      type: ability
      icon: hidden
      description: It surprises on 1-4.
      modifiers: [{ figure: surprise, amount: "2" }]

- name: Lizard, giant
  type: monster
  icon: gecko
  description: Fifteen feet of appetite, found basking on warm stones.
  alignment: Neutral
  movement: 150 ft
  hitDice: 3+1
  armorClass: 5
  size: large
  kinds: [animal, reptile]
  morale: 7
  track: 00M
  worth: { abilities: [{ id: specialAttack }] }
  appearing: 2d6
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d8+1
      damageType: piercing
      description: Double damage on a natural 20.

- name: Snake, giant adder
  type: monster
  icon: rattlesnake
  description: It would sooner be left alone, and says so only once.
  alignment: Neutral
  movement: 150 ft
  hitDice: 4+2
  armorClass: 5
  size: large
  kinds: [animal, reptile]
  morale: 7
  track: S0M0
  tactics: { S: { item: Bite, note: Strikes back } }
  appearing: 1d6
  items:
    - name: Bite
      type: weapon
      icon: snake-bite
      damage: 1d4
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }

- name: Snake, giant boa
  type: monster
  icon: snake
  description: It drops from a bough and tightens with each breath that its prey lets go.
  alignment: Neutral
  movement: 90 ft
  hitDice: 6+1
  armorClass: 5
  size: large
  kinds: [animal, reptile]
  morale: 8
  track: 0C00M 0
  tactics: { C: { item: Coils, note: Tightens }, M: { note: Lets go } }
  appearing: 1d2
  items:
    - { name: Bite, type: weapon, icon: snake-bite, damage: 1d4, damageType: piercing }
    - name: Coils
      type: weapon
      icon: snake-spiral
      damage: 2d4
      damageType: blunt
      effect: { damageType: blunt, eachRound: 2d4 }
    - name: Squeeze
      type: ability
      icon: snake-spiral
      description: Coils that hit squeeze each round. End it when the victim is pulled free.

- name: Snake, giant cobra
  type: monster
  icon: cobra
  description: A hooded serpent that rears as tall as a man and aims for the eyes.
  alignment: Neutral
  movement: 120 ft
  hitDice: 4+2
  armorClass: 5
  size: large
  kinds: [animal, reptile]
  morale: 7
  track: S0SM
  tactics: { S: { item: Spit } }
  appearing: 1d4
  items:
    - name: Bite
      type: weapon
      icon: snake-bite
      damage: 1d4
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }
    - name: Spit
      type: ability
      icon: goo-spurt
      pricedBy: specialAttack
      description: Venom, at one foe within 30 feet.
      effect: { category: death, damageType: poison, status: dead }

- name: Toad, giant poisonous
  type: monster
  icon: toad-teeth
  description: A warty boulder that hops, and whose bite is death.
  alignment: Neutral
  movement: 60 ft, leaps 60 ft
  hitDice: "2"
  armorClass: 7
  kinds: [animal]
  morale: 6
  track: LM
  tactics: { L: { item: Bite, note: Leaps at who hurt it } }
  appearing: 1d8
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d4+1
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }

- name: Triceratops
  type: monster
  icon: triceratops-head
  description: A placid grazer behind three horns and a shield of bone, with flanks of armour class 7.
  alignment: Neutral
  movement: 120 ft
  hitDice: "16"
  armorClass: 3
  size: large
  kinds: [animal, reptile]
  morale: 9
  track: 00C00 000C0 000M0 0
  tactics: { C: { item: Horns, note: Charges } }
  appearing: 1d20
  items:
    - { name: Horns, type: weapon, icon: bull-horns, damage: 3d6, damageType: piercing }

- name: Tyrannosaurus
  type: monster
  icon: dinosaur-rex
  description: It chases whatever moves, and is too stupid to know when it is losing.
  alignment: Neutral
  movement: 150 ft
  hitDice: "20"
  armorClass: 5
  size: large
  kinds: [animal, reptile]
  morale: 11
  track: 0000R 0000R 0000R 000M0
  tactics: { R: { item: Bite, note: Turns on who hurt it } }
  appearing: "1"
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 3d10, damageType: piercing }
