- name: Dragon, black
  type: monster
  icon: dragon-spiral
  description: A sullen adult of the fens, which lies in the water with only its nostrils showing.
  alignment: Chaotic evil
  movement: 120 ft, flies 240 ft
  hitDice: "7"
  hp: { max: 35 }
  savesAs: "8"
  armorClass: 3
  size: large
  kinds: [dragon]
  morale: 8
  track: B00B0 MB
  tactics: { B: { item: Breath }, M: { note: Sinks into the mire } }
  defences: { immune: [acid] }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d4
  hoard: >-
    5d6×1,000 cp (25%), 1d100×1,000 sp (40%), 1d4×10,000 ep (40%), 1d6×10,000 gp (55%), 5d10×100 pp (25%),
    1d100 gems (50%), 1d4×10 jewellery (50%), 4 magic items plus 1 potion and 1 scroll (15%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d4, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 3d6, damageType: piercing }
    - name: Breath
      type: ability
      icon: acid-blob
      uses: { per: day, max: 3 }
      description: A stream of acid, 50 feet long.
      effect: { category: breath, damageType: acid, onSave: half, byHitPoints: true }
    - name: Dread
      type: ability
      icon: terror
      description: When it charges or flies over, at foes below 5th level.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: 100 up to 4+ }

- name: Dragon, blue
  type: monster
  icon: spiked-dragon-head
  description: A vain adult of the desert, which strikes out of a clear sky.
  alignment: Lawful evil
  movement: 90 ft, flies 240 ft
  hitDice: "9"
  hp: { max: 45 }
  savesAs: "11"
  armorClass: 2
  size: large
  kinds: [dragon]
  morale: 9
  track: B000B 00MB
  tactics: { B: { item: Breath }, M: { note: Takes wing } }
  defences: { immune: [lightning] }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d4
  hoard: >-
    5d6×1,000 cp (25%), 1d100×1,000 sp (40%), 1d4×10,000 ep (40%), 1d6×10,000 gp (55%), 5d10×100 pp (25%),
    1d100 gems (50%), 1d4×10 jewellery (50%), 4 magic items plus 1 potion and 1 scroll (15%), 2d4 potions (40%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d6, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 3d8, damageType: piercing }
    - name: Breath
      type: ability
      icon: focused-lightning
      uses: { per: day, max: 3 }
      description: A bolt of lightning, 100 feet long.
      effect: { category: breath, damageType: lightning, onSave: half, byHitPoints: true }
    - name: Dread
      type: ability
      icon: terror
      description: When it charges or flies over, at foes below 5th level.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: 100 up to 4+ }

- name: Dragon, gold
  type: monster
  icon: double-dragon
  description: A wise adult that goes about in human shape, and gives one warning.
  alignment: Lawful good
  movement: 120 ft, flies 300 ft
  hitDice: "11"
  hp: { max: 55 }
  savesAs: "13"
  armorClass: -2
  size: large
  kinds: [dragon]
  morale: 10
  track: P0B00 0B00B M
  tactics: { B: { item: Breath }, M: { note: Takes wing }, P: { note: Gives its one warning } }
  defences: { immune: [fire] }
  worth: { abilities: [{ id: flies }, { id: intelligent }] }
  appearing: 1d3
  hoard: >-
    5d6×1,000 cp (25%), 1d100×1,000 sp (40%), 1d4×10,000 ep (40%), 2d6×10,000 gp (55%), 10d10×100 pp (25%),
    7d20 gems (50%), 1d6×10 jewellery (50%), 4 magic items plus 1 potion and 1 scroll (15%), 2d4 potions (40%),
    1d4 scrolls (50%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d8, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 6d6, damageType: piercing }
    - name: Breath
      type: ability
      icon: dragon-breath
      uses: { per: day, max: 3 }
      description: A cone of fire, 90 feet long.
      effect: { category: breath, damageType: fire, onSave: half, byHitPoints: true }
    - name: Dread
      type: ability
      icon: terror
      description: When it charges or flies over, at foes below 5th level.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: 100 up to 4+ }
    - { from: Magic missile, memorised: 2, effect: { levelShift: -6 } }
    - { from: Protection from evil, effect: { levelShift: -6 } }
    - { from: Sleep, effect: { levelShift: -6 } }
    - { from: Web, effect: { levelShift: -6 } }
    - { from: Invisibility, effect: { levelShift: -6 } }
    - { from: Slow, effect: { levelShift: -6 } }

- name: Dragon, green
  type: monster
  icon: sea-dragon
  description: A lying adult of the old forest, which would sooner corrupt a guest than eat one.
  alignment: Lawful evil
  movement: 90 ft, flies 240 ft
  hitDice: "8"
  hp: { max: 40 }
  savesAs: "10"
  armorClass: 2
  size: large
  kinds: [dragon]
  morale: 9
  track: B00B0 MB0
  tactics: { B: { item: Breath }, M: { note: "Bargains, falsely" } }
  defences: { immune: [poison] }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d4
  hoard: >-
    5d6×1,000 cp (25%), 1d100×1,000 sp (40%), 1d4×10,000 ep (40%), 1d6×10,000 gp (55%), 5d10×100 pp (25%),
    1d100 gems (50%), 1d4×10 jewellery (50%), 4 magic items plus 1 potion and 1 scroll (15%), 2d4 potions (40%),
    1d4 scrolls (50%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d6, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 2d10, damageType: piercing }
    - name: Breath
      type: ability
      icon: poison-cloud
      uses: { per: day, max: 3 }
      description: A cloud of choking gas, 50 feet across.
      effect: { category: breath, damageType: poison, onSave: half, byHitPoints: true }
    - name: Dread
      type: ability
      icon: terror
      description: When it charges or flies over, at foes below 5th level.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: 100 up to 4+ }

- name: Dragon, red
  type: monster
  icon: dragon-head
  description: A grasping adult of the mountains, which knows its hoard to the last cup.
  alignment: Chaotic evil
  movement: 90 ft, flies 240 ft
  hitDice: "10"
  hp: { max: 50 }
  savesAs: "12"
  armorClass: -1
  size: large
  kinds: [dragon]
  morale: 10
  track: B000B 00B0M
  tactics: { B: { item: Breath }, M: { note: Takes wing } }
  defences: { immune: [fire] }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d4
  hoard: >-
    5d6×1,000 cp (25%), 1d100×1,000 sp (40%), 1d4×10,000 ep (40%), 1d6×10,000 gp (55%), 5d10×100 pp (25%),
    1d100 gems (50%), 1d4×10 jewellery (50%), 4 magic items plus 1 potion and 1 scroll (15%), 2d4 potions (40%),
    1d4 scrolls (50%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d8, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 3d10, damageType: piercing }
    - name: Breath
      type: ability
      icon: dragon-breath
      uses: { per: day, max: 3 }
      description: A cone of fire, 90 feet long.
      effect: { category: breath, damageType: fire, onSave: half, byHitPoints: true }
    - name: Dread
      type: ability
      icon: terror
      description: When it charges or flies over, at foes below 5th level.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: 100 up to 4+ }

- name: Dragon, red, ancient
  type: monster
  icon: dragon-head
  description: Four centuries of malice, asleep on the wealth of a kingdom.
  alignment: Chaotic evil
  movement: 90 ft, flies 240 ft
  hitDice: "11"
  hp: { max: 88 }
  savesAs: "22"
  armorClass: -1
  size: large
  kinds: [dragon]
  morale: 11
  track: B000B 000B0 M0
  tactics: { B: { item: Breath }, M: { note: Takes wing } }
  defences: { immune: [fire] }
  worth: { abilities: [{ id: flies }, { id: intelligent }] }
  appearing: 1d4
  hoard: >-
    5d6×1,000 cp (25%), 1d100×1,000 sp (40%), 1d4×10,000 ep (40%), 1d6×10,000 gp (55%), 5d10×100 pp (25%),
    1d100 gems (50%), 1d4×10 jewellery (50%), 4 magic items plus 1 potion and 1 scroll (15%), 2d4 potions (40%),
    1d4 scrolls (50%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d8, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 3d10, damageType: piercing }
    - name: Breath
      type: ability
      icon: dragon-breath
      uses: { per: day, max: 3 }
      description: A cone of fire, 90 feet long.
      effect: { category: breath, damageType: fire, onSave: half, byHitPoints: true }
    - name: Dread
      type: ability
      icon: terror
      description: When it charges or flies over, at foes below 5th level.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: 100 up to 4+ }

- name: Dragon, white
  type: monster
  icon: drakkar-dragon
  description: A brutish adult of the ice, which keeps its kills frozen in the walls.
  alignment: Chaotic evil
  movement: 120 ft, flies 300 ft
  hitDice: "6"
  hp: { max: 30 }
  savesAs: "7"
  armorClass: 3
  size: large
  kinds: [dragon]
  morale: 8
  track: B0B0M B
  tactics: { B: { item: Breath }, M: { note: Takes wing } }
  defences: { immune: [cold] }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d4
  hoard: >-
    1d12×1,000 cp (15%), 1d20×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems (15%),
    1d8 jewellery (10%), 3 magic items plus 2d4 potions and 1 scroll (25%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d4, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 2d8, damageType: piercing }
    - name: Breath
      type: ability
      icon: ice-spell-cast
      uses: { per: day, max: 3 }
      description: A cone of frost, 70 feet long.
      effect: { category: breath, damageType: cold, onSave: half, byHitPoints: true }
    - name: Dread
      type: ability
      icon: terror
      description: When it charges or flies over, at foes below 5th level.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: 100 up to 4+ }

- name: Dragon turtle
  type: monster
  icon: turtle-shell
  description: An island that was not on the chart, and rises under the keel.
  alignment: Neutral
  movement: swims 90 ft
  hitDice: "13"
  armorClass: 0
  size: large
  kinds: [dragon, reptile]
  morale: 10
  track: B000C 0B000 BM0
  tactics: { B: { item: Steam }, C: { note: Capsizes the ship }, M: { note: Dives } }
  worth: { abilities: [{ id: specialAttack }] }
  appearing: "1"
  hoard: >-
    5d6×1,000 cp (25%), 1d100×1,000 sp (40%), 1d4×10,000 ep (40%), 1d6×10,000 gp (55%), 5d10×100 pp (25%),
    1d100 gems (50%), 1d4×10 jewellery (50%), 4 magic items plus 1 potion and 1 scroll (15%), 2d4 potions (40%),
    1d4 scrolls (50%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 2d6, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 4d8, damageType: piercing }
    - name: Steam
      type: ability
      icon: steam-blast
      description: A scalding cloud, 60 feet long.
      effect: { category: breath, damageType: fire, onSave: half, byHitPoints: true }

- name: Hydra, five-headed
  type: monster
  icon: hydra
  description: A marsh serpent with a head for each circle, each of which dies alone.
  alignment: Neutral
  movement: 90 ft
  hitDice: "5"
  hp: { max: 40 }
  armorClass: 5
  size: large
  kinds: [reptile]
  morale: 10
  track: 0HHHH
  tactics: { H: { note: Loses a head } }
  worth: { abilities: [{ id: severalFoes }] }
  appearing: "1"
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d3×1,000 gp (25%), 1d8 gems (30%),
    1d4 jewellery (20%), 1 magic weapon or armour (10%)
  items:
    - { name: Bite, type: weapon, icon: fangs, count: 5, damage: 1d6, damageType: piercing }

- name: Hydra, twelve-headed
  type: monster
  icon: hydra
  description: A thicket of necks, one for each circle, of which four can reach any one foe.
  alignment: Neutral
  movement: 90 ft
  hitDice: "12"
  hp: { max: 96 }
  armorClass: 5
  size: large
  kinds: [reptile]
  morale: 10
  track: 0HHHH HHHHH HH
  tactics: { H: { note: Loses a head } }
  worth: { abilities: [{ id: severalFoes }] }
  appearing: "1"
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d3×1,000 gp (25%), 1d8 gems (30%),
    1d4 jewellery (20%), 1 magic weapon or armour (10%)
  items:
    - { name: Bite, type: weapon, icon: fangs, count: 12, damage: 1d10, damageType: piercing }

- name: Wyvern
  type: monster
  icon: wyvern
  description: The dragon's stupid two-legged cousin, whose danger is all in the tail.
  alignment: Neutral evil
  movement: 60 ft, flies 240 ft
  hitDice: 7+7
  armorClass: 3
  size: large
  kinds: [dragon, reptile]
  morale: 9
  track: 0S00S 0M0
  tactics: { S: { item: Sting }, M: { note: Takes wing } }
  worth: { abilities: [{ id: flies }] }
  appearing: 1d6
  hoard: >-
    1d10×1,000 cp (5%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems (15%),
    1d8 jewellery (15%), 3 magic items plus 1 scroll (25%)
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 2d8, damageType: piercing }
    - name: Sting
      type: weapon
      icon: scorpion-tail
      damage: 1d6
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }
