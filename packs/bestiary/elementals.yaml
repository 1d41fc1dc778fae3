- name: Djinni
  type: monster
  icon: djinn
  description: A merry spirit of the air, who gives good service and resents the lamp.
  alignment: Chaotic good
  movement: 90 ft, flies 240 ft
  hitDice: 7+3
  armorClass: 4
  size: large
  kinds: [elemental]
  morale: 9
  track: 0I0W0 G0
  tactics: { I: { item: Invisibility }, W: { item: Whirlwind }, G: { note: Escapes as a mist } }
  worth: { abilities: [{ id: spells3 }, { id: flies }] }
  appearing: "1"
  items:
    - { name: Blow, type: weapon, icon: fist, damage: 2d8, damageType: blunt }
    - name: Whirlwind
      type: ability
      icon: tornado
      description: At all in its path. It slays those of fewer than 2 hit dice.
      effect: { damage: 2d6, damageType: blunt, takes: "100" }
    - name: Invisibility
      type: ability
      icon: invisible
      description: End it when it attacks.
      effect: { self: true, status: invisible }

- name: Efreeti
  type: monster
  icon: ifrit
  description: A prince of basalt and flame, who grants wishes to the letter.
  alignment: Lawful evil
  movement: 90 ft, flies 240 ft
  hitDice: "10"
  armorClass: 2
  size: large
  kinds: [elemental]
  morale: 10
  track: 00W00 I00BM
  tactics: { W: { item: Wall of fire }, I: { item: Invisibility }, B: { note: Offers a wish } }
  defences: { immune: [fire] }
  worth: { abilities: [{ id: flies }, { id: intelligent }] }
  appearing: "1"
  items:
    - { name: Blow, type: weapon, icon: fist, damage: 3d8, damageType: blunt }
    - name: Wall of fire
      type: ability
      icon: fire-wave
      pricedBy: spells3
      uses: { per: day, max: 1 }
      description: At all who pass through it.
      effect: { damage: 2d6+10, damageType: fire, magical: true }
    - name: Invisibility
      type: ability
      icon: invisible
      uses: { per: day, max: 1 }
      description: End it when it attacks.
      effect: { self: true, status: invisible }

- name: Elemental, air
  type: monster
  icon: tornado
  description: A gale with a grudge against whoever called it.
  alignment: Neutral
  movement: flies 360 ft
  hitDice: 8, 12 or 16
  armorClass: 2
  size: large
  kinds: [elemental]
  morale: 12
  track: 000W0 0T0
  tactics: { W: { item: Whirlwind }, T: { note: Strains at its bonds } }
  defences: { hitOnlyBy: "+2", immune: [poison, mind] }
  worth: { abilities: [{ id: flies }] }
  appearing: "1"
  items:
    - { name: Buffet, type: weapon, icon: whirlwind, damage: 2d10, damageType: blunt }
    - name: Whirlwind
      type: ability
      icon: tornado
      description: At all in its path. It slays those of fewer than 3 hit dice.
      effect: { damage: 2d8, damageType: blunt, takes: "100" }

- name: Elemental, earth
  type: monster
  icon: rock-golem
  description: A hillside on legs, which breaks walls and cannot cross water.
  alignment: Neutral
  movement: 60 ft
  hitDice: 8, 12 or 16
  armorClass: 2
  size: large
  kinds: [elemental]
  morale: 12
  track: 000S0 0T0
  tactics: { S: { note: Rises behind them }, T: { note: Strains at its bonds } }
  defences: { hitOnlyBy: "+2", immune: [poison, mind] }
  worth: { abilities: [{ id: specialMovement }] }
  appearing: "1"
  items:
    - name: Fist
      type: weapon
      icon: fist
      damage: 4d8
      damageType: blunt
      description: It does 2 less on each die to a foe who is off the ground.

- name: Elemental, fire
  type: monster
  icon: flame
  description: A pillar of flame that leaves a burning road and halts at a stream.
  alignment: Neutral
  movement: 120 ft
  hitDice: 8, 12 or 16
  armorClass: 2
  size: large
  kinds: [elemental]
  morale: 12
  track: 00F00 0T0
  tactics: { F: { note: Sets the place alight }, T: { note: Strains at its bonds } }
  defences: { hitOnlyBy: "+2", immune: [fire, poison, mind] }
  worth: { abilities: [{ id: specialAttack }] }
  appearing: "1"
  items:
    - { name: Flame, type: weapon, icon: fire-punch, damage: 3d8, damageType: fire }

- name: Elemental, water
  type: monster
  icon: big-wave
  description: A standing wave that overturns boats and weakens on dry land.
  alignment: Neutral
  movement: 60 ft, swims 180 ft
  hitDice: 8, 12 or 16
  armorClass: 2
  size: large
  kinds: [elemental]
  morale: 12
  track: 000W0 0T0
  tactics: { W: { note: Ebbs to the water }, T: { note: Strains at its bonds } }
  defences: { hitOnlyBy: "+2", immune: [poison, mind] }
  appearing: "1"
  items:
    - name: Wave
      type: weapon
      icon: wave-strike
      damage: 5d6
      damageType: blunt
      description: It does 1 less on each die when out of the water.

- name: Invisible stalker
  type: monster
  icon: invisible
  description: A bound servant of the air that never loses a trail, and at which all attacks are at -2.
  alignment: Neutral
  movement: 120 ft
  hitDice: "8"
  armorClass: 3
  size: large
  kinds: [elemental]
  morale: 12
  track: 000W0 00W
  tactics: { W: { note: Hides to strike anew } }
  defences: { magicResistance: 30 }
  worth: { abilities: [{ id: flies }] }
  appearing: "1"
  items:
    - { name: Blow, type: weapon, icon: fist, damage: 2d8, damageType: blunt }
    - name: Stealth
      type: ability
      icon: hidden
      description: It surprises on 1-5.
      modifiers: [{ figure: surprise, amount: "3" }]
    - name: Unseen
      type: ability
      icon: invisible
      pricedBy: invisible
      description: Attacks on it are at -2.
      modifiers: [{ figure: attacked, amount: "-2" }]
