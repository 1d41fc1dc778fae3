- name: Ghast
  type: monster
  icon: gluttonous-smile
  description: A ghoul grown old and clever, known from its pack only by the reek.
  alignment: Chaotic evil
  movement: 150 ft
  hitDice: "4"
  armorClass: 4
  kinds: [undead]
  undeadType: 6
  morale: 10
  track: S00M
  tactics: { S: { item: Stench } }
  defences: { immune: [poison, mind] }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 1d6
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d12×1,000 gp (65%), 1d6×1,000 pp (30%),
    3d8 gems (50%), 2d6 jewellery (50%), 1 magic weapon or armour (25%), 1d4 scrolls (50%)
  items:
    - name: Claw
      type: weapon
      icon: claw-slashes
      count: 2
      damage: 1d4
      damageType: slashing
      description: Even elves are paralysed.
      effect: { category: death, status: paralysis, length: 3d4 turns }
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d8
      damageType: piercing
      effect: { category: death, status: paralysis, length: 3d4 turns }
    - name: Stench
      type: ability
      icon: poison-gas
      pricedBy: specialAttack
      description: At all within 10 feet. End it for one who gets clear.
      effect:
        takes: "100"
        category: death
        damageType: poison
        length: 1 turn
        modifiers:
          - { figure: toHit, amount: "-2" }
          - { figure: damage, amount: "-2" }

- name: Ghoul
  type: monster
  icon: half-body-crawling
  description: A grave robber from the inside, whose touch locks the limbs of all but elves for 3d4 turns.
  alignment: Chaotic evil
  movement: 90 ft
  hitDice: "2"
  armorClass: 6
  kinds: [undead]
  undeadType: 3
  morale: 9
  track: 0M
  tactics: { M: { note: Drags off a victim } }
  defences: { immune: [poison, mind] }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 4d6
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d3×1,000 gp (25%), 2d4 gems (30%),
    1d4 jewellery (20%), 1 magic weapon or armour (10%), 1d4 scrolls (10%)
  items:
    - name: Claw
      type: weapon
      icon: claw-slashes
      count: 2
      damage: 1d3
      damageType: slashing
      effect: { category: death, status: paralysis, length: 3d4 turns, exceptKinds: [elf] }
    - name: Bite
      type: weapon
      icon: fangs
      damage: 1d6
      damageType: piercing
      effect: { category: death, status: paralysis, length: 3d4 turns, exceptKinds: [elf] }

- name: Lich
  type: monster
  icon: crowned-skull
  description: A wizard who put his life in a box, and has had centuries to plan for visitors.
  alignment: Any evil
  movement: 60 ft
  hitDice: "12"
  savesAs: MU18
  armorClass: 0
  kinds: [undead]
  undeadType: 12
  morale: 10
  track: F0L00 S0F0T 00
  tactics:
    F: { item: Fireball }
    L: { item: Lightning bolt }
    S: { item: Flesh to stone }
    T: { note: Teleports away }
  defences: { hitOnlyBy: "+1", immune: [cold, lightning, poison, mind] }
  worth: { abilities: [{ id: intelligent }] }
  appearing: "1"
  hoard: >-
    (1d4+1)×1,000 cp (30%), (1d4+1)×1,000 sp (25%), 1d6×1,000 ep (40%), (1d8+1)×1,000 gp (45%), 1d4×1,000 pp (25%),
    5d8 gems (55%), 8d4 jewellery (45%), 3 magic items (40%)
  items:
    - name: Touch
      type: weapon
      icon: skeletal-hand
      damage: 2d6
      damageType: cold
      effect: { category: death, status: paralysis, length: 3d8 turns }
    - name: Dread
      type: ability
      icon: terror
      description: Those below 6th level who see it and fail flee, never to return.
      effect: { category: spell, damageType: mind, status: fear, takes: 100 up to 5+ }
    - { from: Fireball, memorised: 2, effect: { levelShift: 6 } }
    - { from: Lightning bolt, effect: { levelShift: 6 } }
    - { from: Flesh to stone, effect: { levelShift: 6 } }
    - { from: Magic missile, memorised: 3, effect: { levelShift: 6 } }
    - { from: Dispel magic, effect: { levelShift: 6 } }
    - { from: Slow, effect: { levelShift: 6 } }
    - { from: Ice storm, effect: { levelShift: 6 } }
    - { from: Cone of cold, effect: { levelShift: 6 } }
    - { from: Hold monster, effect: { levelShift: 6 } }
    - { from: "Power word, stun", effect: { levelShift: 6 } }
    - { from: "Power word, blind", effect: { levelShift: 6 } }
    - { from: Meteor swarm, effect: { levelShift: 6 } }

- name: Mummy
  type: monster
  icon: mummy-head
  description: A king in tarred linen, slow and dry, who fears nothing but fire.
  alignment: Lawful evil
  movement: 60 ft
  hitDice: 6+3
  armorClass: 3
  kinds: [undead]
  undeadType: 8
  morale: 12
  track: 00C00 0
  tactics: { C: { item: Blow, note: At the tomb robber } }
  defences:
    { hitOnlyBy: "+1", immune: [cold, poison, mind], resistant: [slashing, piercing, blunt], vulnerable: [fire] }
  appearing: 2d4
  hoard: >-
    1d8×1,000 cp (10%), 1d12×1,000 sp (15%), 1d8×1,000 ep (15%), 1d6×1,000 gp (50%), 1d10 gems (30%),
    1d6 jewellery (25%), 2 magic items plus 1 potion (15%)
  items:
    - name: Blow
      id: Blow (rots)
      type: weapon
      icon: fist
      damage: 1d12
      damageType: blunt
      description: A hit brings a rot that stops healing, and kills in 1 to 6 months unless cured.
      effect: { status: dead, onset: 4d6 weeks }
    - name: Dread
      type: ability
      icon: terror
      description: At all within 60 feet who see it. Humans save at +2.
      effect: { category: spell, damageType: mind, status: paralysis, length: 1d4 rounds, takes: "100" }

- name: Skeleton
  type: monster
  icon: skeleton
  description: Bones that obey their last order until they are broken.
  alignment: Neutral
  movement: 120 ft
  hitDice: "1"
  armorClass: 7
  kinds: [undead]
  undeadType: 1
  morale: 12
  track: "0"
  defences: { immune: [cold, poison, mind], resistant: [slashing, piercing] }
  appearing: 3d10
  items:
    - { name: Rusty sword, type: weapon, icon: rusty-sword, damage: 1d6, damageType: slashing, weight: 3.5 }

- name: Vampire
  type: monster
  icon: vampire-dracula
  description: A gracious host with no reflection, kept at bay by garlic and holy symbols, and slain by sun or stake.
  alignment: Chaotic evil
  movement: 120 ft, flies 180 ft
  hitDice: 8+3
  armorClass: 1
  kinds: [undead]
  undeadType: 10
  morale: 11
  track: G0S00 0F0
  tactics: { G: { item: Charming gaze }, S: { item: Summon wolves }, F: { note: Flees as a mist } }
  defences: { hitOnlyBy: "+1", immune: [poison, mind], resistant: [cold, lightning] }
  regeneration: { rate: 3 }
  worth: { abilities: [{ id: intelligent }, { id: flies }, { id: vulnerable }] }
  appearing: 1d4
  hoard: >-
    1d20×1,000 sp (10%), 1d12×1,000 ep (10%), 1d10×1,000 gp (40%), 1d8×100 pp (35%), 3d10 gems (20%),
    1d10 jewellery (10%), 3 magic items (30%)
  items:
    - name: Blow
      id: Blow (drains 2 levels)
      type: weapon
      icon: fist
      damage: 1d6+4
      damageType: blunt
      effect: { drain: 2 }
    - name: Charming gaze
      type: ability
      icon: gaze
      description: At one person who meets its eyes.
      effect: { category: spell, modifier: -2, damageType: mind, status: charmed, magical: true, kinds: [person] }
    - name: Summon wolves
      type: ability
      icon: wolf-howl
      description: This many come in 2d6 rounds. Underground it calls bats or rats, 1d10 × 10 of them.
      check: { dice: 3d6 }
    - name: Regeneration
      id: Regenerates 3 a round
      type: ability
      pricedBy: regeneration
      icon: regeneration
      description: Its wounds close at the start of each round.

- name: Wight
  type: monster
  icon: haunting
  description: A barrow's tenant, jealous of its gold and of anything warm.
  alignment: Lawful evil
  movement: 120 ft
  hitDice: 4+3
  armorClass: 5
  kinds: [undead]
  undeadType: 5
  morale: 12
  track: 00D0
  tactics: { D: { item: Claw, note: At who hurt it } }
  defences: { hitOnlyBy: silver, immune: [cold, poison, mind] }
  worth: { abilities: [{ id: lightSensitive }] }
  appearing: 2d8
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d3×1,000 gp (25%), 1d8 gems (30%),
    1d4 jewellery (20%), 1 magic item (10%)
  items:
    - name: Claw
      id: Claw (drains a level)
      type: weapon
      icon: claw-slashes
      damage: 1d4
      damageType: slashing
      effect: { drain: 1 }

- name: Zombie
  type: monster
  icon: shambling-zombie
  description: A corpse set walking, which always strikes last and never stops.
  alignment: Neutral
  movement: 60 ft
  hitDice: "2"
  armorClass: 8
  kinds: [undead]
  undeadType: 2
  morale: 12
  track: 0L
  tactics: { L: { note: Loses a limb } }
  defences: { immune: [cold, poison, mind] }
  appearing: 3d8
  items:
    - { name: Blow, type: weapon, icon: fist, damage: 1d8, damageType: blunt }
