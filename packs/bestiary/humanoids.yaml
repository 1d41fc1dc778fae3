- name: Bugbear
  type: monster
  icon: brute
  description: A great hairy goblin that moves without a sound, and surprises on 1-3.
  alignment: Chaotic evil
  movement: 90 ft
  hitDice: 3+1
  armorClass: 5
  size: large
  kinds: [person, giantClass, goblinoid]
  morale: 9
  track: 0AM
  tactics: { A: { note: Hides to strike anew } }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 6d6
  pocket: 4d6 sp, 2d4 gp
  hoard: 1d8×1,000 cp, 1d3×1,000 gp, 1d8 gems (30%), 1d4 jewellery (20%), 1 magic weapon (10%)
  items:
    - { name: Morning star, type: weapon, icon: spiked-mace, damage: 2d4, damageType: blunt, weight: 12, cost: 5 }
    - name: Thrown hammer
      type: weapon
      icon: warhammer
      damage: 1d4+1
      damageType: blunt
      missile: true
      rangeStep: 10
      routine: 2
      weight: 5
      cost: 1
    - name: Stealth
      type: ability
      icon: hidden
      description: It surprises on 1-3.
      modifiers: [{ figure: surprise, amount: "1" }]

- name: Dwarf
  type: monster
  icon: dwarf-face
  description: A stubborn delver who does not give ground, and saves at +4 against poison and magic.
  alignment: Lawful good
  movement: 60 ft
  hitDice: "1"
  armorClass: 4
  size: small
  kinds: [person]
  morale: 10
  track: "0"
  worth: { abilities: [{ id: nightVision }] }
  appearing: 40d10
  pocket: 2d4×5 gp
  hoard: >-
    10d4×1,000 gp (50%), 1d20×100 pp (50%), 5d4 gems (30%), 1d4×20 gems (50%), 1d10 jewellery (25%),
    4 magic items (15%)
  items:
    - { name: Battle axe, type: weapon, icon: battle-axe, damage: 1d8, damageType: slashing, weight: 7, cost: 5 }
    - name: Crossbow
      type: weapon
      icon: crossbow
      damage: 1d4
      damageType: piercing
      missile: true
      rangeStep: 60
      routine: 2
      weight: 4
      cost: 12
    - name: Hardy
      type: ability
      icon: dwarf-face
      pricedBy: specialDefence
      description: It saves at +4 against poison and magic.
      modifiers:
        - { figure: saves, amount: "4", damageType: poison }
        - { figure: saves, amount: "4", category: wand }
        - { figure: saves, amount: "4", category: spell }
    - name: Old feuds
      type: ability
      icon: crossed-swords
      description: It is at +1 to hit goblins and their kin, and giants are at -4 to hit it.
      modifiers:
        [{ figure: toHit, amount: "1", kind: goblinoid }, { figure: attacked, amount: "-4", range: melee, kind: giant }]

- name: Elf
  type: monster
  icon: woman-elf-face
  description: A woodland archer, rarely seen before the first arrow, who shrugs off sleep and charm nine times in ten.
  alignment: Chaotic good
  movement: 120 ft
  hitDice: 1+1
  armorClass: 5
  kinds: [person, elf]
  morale: 8
  track: F
  tactics: { F: { note: Fades into cover } }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 20d10
  pocket: 1d6 pp
  items:
    - name: Long sword
      type: weapon
      icon: broadsword
      damage: 1d8
      damageType: slashing
      modifiers: [{ figure: toHit, amount: "1" }]
    - name: Long bow
      type: weapon
      icon: pocket-bow
      count: 2
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 70
      routine: 2
      modifiers: [{ figure: toHit, amount: "1" }]
    - name: Stealth
      type: ability
      icon: hidden
      description: It surprises on 1-4.
      modifiers: [{ figure: surprise, amount: "2" }]
    - name: Elven mind
      type: ability
      icon: woman-elf-face
      pricedBy: spellImmunity
      description: It shrugs off sleep and charm nine times in ten.
      modifiers: [{ figure: ward, amount: "90", subject: sleep }, { figure: ward, amount: "90", subject: charmed }]

- name: Gnoll
  type: monster
  icon: hyena-head
  description: A rangy, hyena-headed slaver that laughs as it fights.
  alignment: Chaotic evil
  movement: 90 ft
  hitDice: "2"
  armorClass: 5
  size: large
  kinds: [person, giantClass]
  morale: 8
  track: 0M
  tactics: { M: { note: Unless its chief is near } }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 20d10
  pocket: 2d6 ep, 2d4 gp
  hoard: >-
    1d8×1,000 cp (60%), 1d6×1,000 sp (50%), 1d8×1,000 ep (35%), 1d6×1,000 gp (50%), 5d4 gems (30%),
    1d6 jewellery (25%), 2d4 potions (40%)
  items:
    - { name: Halberd, type: weapon, icon: halberd, damage: 2d4, damageType: slashing, weight: 18, cost: 9 }
    - name: Great bow
      type: weapon
      icon: pocket-bow
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 70
      routine: 2
      weight: 8
      cost: 60

- name: Gnome
  type: monster
  icon: bad-gnome
  description: A hill burrower who trusts to tricks, and saves at +4 against poison and magic.
  alignment: Neutral good
  movement: 60 ft
  hitDice: "1"
  armorClass: 5
  size: small
  kinds: [person]
  morale: 8
  track: M
  tactics: { M: { note: Ducks down a bolthole } }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 40d10
  pocket: 6d4 gp
  items:
    - { name: Short sword, type: weapon, icon: broadsword, damage: 1d6, damageType: slashing, weight: 3.5, cost: 8 }
    - {
        name: Sling,
        type: weapon,
        icon: sling,
        damage: 1d4,
        damageType: blunt,
        missile: true,
        rangeStep: 35,
        routine: 2,
        cost: 0.5,
      }
    - name: Hardy
      type: ability
      icon: dwarf-face
      pricedBy: specialDefence
      description: It saves at +4 against poison and magic.
      modifiers:
        - { figure: saves, amount: "4", damageType: poison }
        - { figure: saves, amount: "4", category: wand }
        - { figure: saves, amount: "4", category: spell }
    - name: Old feuds
      type: ability
      icon: crossed-swords
      description: It is at +1 to hit goblins and their kin, and giants are at -4 to hit it.
      modifiers:
        [{ figure: toHit, amount: "1", kind: goblinoid }, { figure: attacked, amount: "-4", range: melee, kind: giant }]

- name: Goblin
  type: monster
  icon: goblin-head
  description: A spiteful tunnel dweller that likes odds of five to one, and is at -1 to hit in sunlight.
  alignment: Lawful evil
  movement: 60 ft
  hitDice: 1-1
  armorClass: 6
  size: small
  kinds: [person, giantClass, goblinoid]
  morale: 7
  track: M
  tactics: { M: { penalty: 1, note: Runs for help } }
  worth: { abilities: [{ id: nightVision }, { id: lightSensitive }] }
  appearing: 40d10
  pocket: 3d6 sp
  hoard: 1d12×1,000 cp (75%), 1d6×1,000 sp (50%), 1d6 gems (25%), 1d3 jewellery (20%), 2d4 potions (40%)
  items:
    - { name: Short sword, type: weapon, icon: broadsword, damage: 1d6, damageType: slashing, weight: 3.5, cost: 8 }
    - {
        name: Sling,
        type: weapon,
        icon: sling,
        damage: 1d4,
        damageType: blunt,
        missile: true,
        rangeStep: 35,
        routine: 2,
        cost: 0.5,
      }

- name: Halfling
  type: monster
  icon: hobbit-door
  description: A small householder with a deadly aim, who saves at +4 against poison and magic.
  alignment: Lawful good
  movement: 90 ft
  hitDice: 1d6 hp
  armorClass: 7
  size: small
  kinds: [person]
  morale: 7
  track: M
  tactics: { M: { note: Vanishes into a hedge } }
  appearing: 30d10
  pocket: 3d8 sp
  items:
    - { name: Short sword, type: weapon, icon: broadsword, damage: 1d6, damageType: slashing, weight: 3.5, cost: 8 }
    - name: Sling
      type: weapon
      icon: sling
      damage: 1d4
      damageType: blunt
      missile: true
      rangeStep: 35
      routine: 2
      modifiers: [{ figure: toHit, amount: "3" }]
    - name: Stealth
      type: ability
      icon: hidden
      description: It surprises on 1-4.
      modifiers: [{ figure: surprise, amount: "2" }]
    - name: Hardy
      type: ability
      icon: dwarf-face
      pricedBy: specialDefence
      description: It saves at +4 against poison and magic.
      modifiers:
        - { figure: saves, amount: "4", damageType: poison }
        - { figure: saves, amount: "4", category: wand }
        - { figure: saves, amount: "4", category: spell }

- name: Hobgoblin
  type: monster
  icon: horned-helm
  description: A drilled soldier who keeps his weapons bright and his ranks closed.
  alignment: Lawful evil
  movement: 90 ft
  hitDice: 1+1
  armorClass: 5
  kinds: [person, giantClass, goblinoid]
  morale: 9
  track: R
  tactics: { R: { note: Swaps to rear rank } }
  worth: { abilities: [{ id: nightVision }] }
  appearing: 20d10
  pocket: 3d12 cp, 2d8 gp
  hoard: >-
    1d8×1,000 cp (75%), 1d12×1,000 sp (60%), 1d8×1,000 ep (35%), 1d6×1,000 gp (50%), 5d4 gems (50%),
    1d6 jewellery (25%), 1 potion (15%)
  items:
    - { name: Long sword, type: weapon, icon: broadsword, damage: 1d8, damageType: slashing, weight: 6, cost: 15 }
    - name: Bow
      type: weapon
      icon: pocket-bow
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 50
      routine: 2
      weight: 8
      cost: 15

- name: Kobold
  type: monster
  icon: horned-reptile
  description: A yapping little trap-setter that has already picked its way out, and is at -1 to hit in sunlight.
  alignment: Lawful evil
  movement: 60 ft
  hitDice: 1d4 hp
  armorClass: 7
  size: small
  kinds: [person, giantClass, goblinoid]
  morale: 6
  track: M
  tactics: { M: { penalty: 2, note: Flees past its traps } }
  worth: { abilities: [{ id: nightVision }, { id: lightSensitive }] }
  appearing: 40d10
  pocket: 3d6 cp
  hoard: 1d4×1,000 cp (50%), 1d3×1,000 sp (30%), 1d4 gems (50%)
  items:
    - { name: Short spear, type: weapon, icon: barbed-spear, damage: 1d4, damageType: piercing, weight: 5, cost: 1 }
    - name: Javelin
      type: weapon
      icon: thrown-spear
      damage: 1d4
      damageType: piercing
      missile: true
      rangeStep: 20
      routine: 2
      weight: 2
      cost: 0.5

- name: Lizard man
  type: monster
  icon: lizardman
  description: A marsh hunter who carries captives home for the feast.
  alignment: Neutral
  movement: 60 ft, swims 120 ft
  hitDice: 2+1
  armorClass: 5
  kinds: [person, reptile]
  morale: 9
  track: 0M
  tactics: { M: { note: Slides under the water } }
  appearing: 10d4
  hoard: >-
    1d8×1,000 cp (10%), 1d12×1,000 sp (15%), 1d8×1,000 ep (15%), 1d6×1,000 gp (50%), 1d10 gems (30%),
    1d6 jewellery (25%), 2 magic items or 1 potion (15%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d2, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d8, damageType: piercing }
    - name: Javelin
      type: weapon
      icon: thrown-spear
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 20
      routine: 2
      weight: 2
      cost: 0.5

- name: Orc
  type: monster
  icon: orc-head
  description: A raider in scavenged mail, bold for as long as the band is winning, and at -1 to hit in sunlight.
  alignment: Lawful evil
  movement: 90 ft
  hitDice: "1"
  armorClass: 6
  kinds: [person, giantClass, goblinoid]
  morale: 8
  track: M
  tactics: { M: { note: Unless its chief is near } }
  worth: { abilities: [{ id: nightVision }, { id: lightSensitive }] }
  appearing: 30d10
  pocket: 2d6 ep
  hoard: 1d12×1,000 cp (50%), 1d6×1,000 sp (40%), 1d6 gems (25%), 1d3 jewellery (20%), 2d4 potions (40%)
  items:
    - { name: Battle axe, type: weapon, icon: battle-axe, damage: 1d8, damageType: slashing, weight: 7, cost: 5 }
    - name: Bow
      type: weapon
      icon: pocket-bow
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 50
      routine: 2
      weight: 8
      cost: 15

- name: Orc chief
  type: monster
  icon: orc-head
  description: The biggest orc in the band, who stays chief by never being seen to flinch.
  alignment: Lawful evil
  movement: 90 ft
  hitDice: "3"
  armorClass: 4
  kinds: [person, giantClass, goblinoid]
  morale: 10
  track: R0M
  tactics: { R: { note: Bellows for his guard }, M: { note: "If he runs, all run" } }
  leader: true
  worth: { abilities: [{ id: nightVision }, { id: lightSensitive }] }
  appearing: "1"
  pocket: 2d6 ep
  items:
    - { name: Great axe, type: weapon, icon: war-axe, damage: 2d4, damageType: slashing, weight: 7, cost: 5 }

- name: Troglodyte
  type: monster
  icon: fish-monster
  description: A cave reptile that takes the colour of the rock, and stinks when roused.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: "2"
  armorClass: 5
  kinds: [person, giantClass, reptile]
  morale: 9
  track: SM
  tactics: { S: { item: Stench } }
  worth: { abilities: [{ id: stealth }, { id: nightVision }] }
  appearing: 10d10
  pocket: 2d6 ep
  hoard: >-
    1d6×1,000 cp (25%), 1d6×1,000 sp (30%), 1d6×1,000 ep (35%), 1d10×1,000 gp (40%), 1d4×100 pp (25%),
    4d10 gems (60%), 3d10 jewellery (50%), 3 magic items (30%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d3, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d4+1, damageType: piercing }
    - name: Javelin
      type: weapon
      icon: thrown-spear
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 20
      routine: 2
      weight: 2
      cost: 0.5
    - name: Stench
      type: ability
      icon: poison-gas
      pricedBy: weakness
      description: At all nearby. It takes 3 points of strength, for the 1d6 that go a point a round.
      effect:
        category: death
        damageType: poison
        kinds:
          - person
        exceptKinds:
          - giantClass
          - reptile
        length: 1d6+10 rounds
        modifiers:
          - figure: score
            amount: "-3"
            subject: str
