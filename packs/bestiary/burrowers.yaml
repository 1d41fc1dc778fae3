- name: Ankheg
  type: monster
  icon: ant
  description: A burrowing insect as long as a cart, which waits under soft earth and spits acid when hard pressed.
  alignment: Neutral
  movement: 120 ft, burrows 60 ft
  hitDice: "3"
  armorClass: 2
  kinds: [monster]
  size: large
  morale: 9
  track: 0MAM
  tactics: { A: { item: Acid spray } }
  worth: { abilities: [{ id: specialMovement }] }
  appearing: 1d6
  items:
    - name: Bite
      type: weapon
      icon: insect-jaws
      damage: 3d6
      damageType: piercing
      effect: { damage: 1d4, damageType: acid }
    - name: Acid spray
      type: ability
      icon: acid-blob
      pricedBy: specialAttack
      uses: { per: day, max: 1 }
      description: A jet at one foe within 30 feet. Its bite then has no acid for half a day.
      effect: { category: breath, damage: 4d8, damageType: acid, onSave: half }

- name: Ankheg, great
  type: monster
  icon: insect-jaws
  description: An ankheg that has had twenty years of plough horses to grow on.
  alignment: Neutral
  movement: 120 ft, burrows 60 ft
  hitDice: "8"
  armorClass: 2
  kinds: [monster]
  size: large
  morale: 9
  track: 00000 0MAM
  tactics: { A: { item: Acid spray } }
  worth: { abilities: [{ id: specialMovement }] }
  appearing: 1d6
  items:
    - name: Bite
      type: weapon
      icon: insect-jaws
      damage: 3d6
      damageType: piercing
      effect: { damage: 1d4, damageType: acid }
    - name: Acid spray
      type: ability
      icon: acid-blob
      pricedBy: specialAttack
      uses: { per: day, max: 1 }
      description: A jet at one foe within 30 feet. Its bite then has no acid for half a day.
      effect: { category: breath, damage: 4d8, damageType: acid, onSave: half }

- name: Bulette
  type: monster
  icon: shark-fin
  description: A plated land shark, of armour class 6 under its crest, whose fin cuts the turf ahead of it.
  alignment: Neutral
  movement: 140 ft, burrows 30 ft
  hitDice: "9"
  armorClass: -2
  kinds: [monster]
  size: large
  morale: 11
  track: 0000L 00LM
  tactics: { L: { item: Leaping claw } }
  worth: { abilities: [{ id: specialAttack }, { id: specialMovement }] }
  appearing: 1d2
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 3d6, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 4d12, damageType: piercing }
    - name: Leaping claw
      type: weapon
      icon: claw-slashes
      count: 4
      damage: 3d6
      damageType: slashing
      routine: 2
      description: When cornered or badly hurt, it leaps and strikes with all four feet.

- name: Purple worm
  type: monster
  icon: worm-mouth
  description: It eats the tunnel as it goes, along with whoever is standing there.
  alignment: Neutral
  movement: 90 ft
  hitDice: "15"
  armorClass: 6
  kinds: [monster]
  size: large
  morale: 10
  track: 0000S 0000S 00M00
  tactics: { S: { item: Sting, note: If it has room }, M: { note: Bores away } }
  worth: { abilities: [{ id: specialMovement }] }
  appearing: 1d2
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d4×1,000 gp (25%), 1d20 gems (50%),
    1d4 jewellery (20%), 1 magic weapon or armour (10%)
  items:
    - name: Bite
      type: weapon
      icon: swallower
      damage: 2d12
      damageType: piercing
      description: A hit by 4 or more, or a natural 20, swallows the victim whole.
    - name: Sting
      type: weapon
      icon: scorpion-tail
      damage: 2d4
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }
    - name: Swallow
      type: ability
      icon: swallower
      pricedBy: swallows
      description: At a victim of its bite, who dies in 6 rounds unless cut free.
      effect: { status: dead, onset: 6 rounds }

- name: Rust monster
  type: monster
  icon: trilobite
  description: A friendly, armoured pest that wants nothing but the party's ironware.
  alignment: Neutral
  movement: 180 ft
  hitDice: "5"
  armorClass: 2
  kinds: [monster]
  morale: 7
  track: 0M0M0
  tactics: { M: { note: Stops for any dropped iron } }
  worth: { abilities: [{ id: specialAttack }, { id: specialDefence }] }
  appearing: 1d2
  hoard: 1d4 gems (50%)
  items:
    - name: Feeler
      type: weapon
      icon: rusty-sword
      count: 2
      description: A hit turns metal armour or a weapon to rust. Magic has a 10% chance a plus to resist.
