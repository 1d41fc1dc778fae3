- name: Assassin
  type: monster
  icon: hooded-assassin
  description: A stranger at the next table, paid in advance.
  alignment: Neutral evil
  movement: 120 ft
  hitDice: assassin 5
  hitDie: 6
  armorClass: 7
  kinds: [person]
  morale: 8
  track: 0P0M0
  tactics: { P: { item: Poisoned dagger }, M: { penalty: 2, note: Leaves it for another night } }
  worth: { abilities: [{ id: specialAttack }, { id: stealth }] }
  appearing: "1"
  items:
    - { name: Short sword, type: weapon, icon: broadsword, damage: 1d6, damageType: slashing, weight: 3.5, cost: 8 }
    - name: Poisoned dagger
      type: weapon
      icon: sacrificial-dagger
      damage: 1d4
      damageType: piercing
      routine: 2
      description: The venom is good for one hit.
      effect: { category: death, damageType: poison, status: dead }
    - Move silently (assassin)
    - Hide in shadows (assassin)
    - Assassinate

- name: Bandit
  type: monster
  icon: hood
  description: A hungry outlaw in leather, who came for purses and not for a battle.
  alignment: Neutral
  movement: 120 ft
  hitDice: 1d6 hp
  armorClass: 8
  kinds: [person]
  morale: 7
  track: M
  tactics: { M: { penalty: 1, note: Begs for quarter } }
  appearing: 20d10
  pocket: 2d4 gp
  hoard: >-
    1d6×1,000 cp (25%), 1d6×1,000 sp (30%), 1d6×1,000 ep (35%), 1d10×1,000 gp (40%), 1d4×100 pp (25%),
    4d10 gems (60%), 3d10 jewellery (50%), 3 magic items (30%)
  items:
    - { name: Short sword, type: weapon, icon: broadsword, damage: 1d6, damageType: slashing, weight: 3.5, cost: 8 }
    - name: Short bow
      type: weapon
      icon: pocket-bow
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 50
      routine: 2
      weight: 8
      cost: 15

- name: Bandit captain
  type: monster
  icon: robin-hood-hat
  description: A deserter with a good horse, who knows when to talk.
  alignment: Neutral evil
  movement: 90 ft
  hitDice: fighter 4
  hitDie: 10
  armorClass: 4
  kinds: [person]
  morale: 9
  track: 0RPM
  tactics: { R: { note: Rallies the band }, P: { note: Offers a parley } }
  leader: true
  appearing: "1"
  pocket: 2d4 gp
  items:
    - { name: Long sword, type: weapon, icon: broadsword, damage: 1d8, damageType: slashing, weight: 6, cost: 15 }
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

- name: Berserker
  type: monster
  icon: viking-head
  description: A shield-biter who scorns mail and never asks for quarter.
  alignment: Neutral
  movement: 120 ft
  hitDice: 1d6+1 hp
  armorClass: 7
  kinds: [person]
  morale: 12
  track: F
  tactics: { F: { item: Frenzied axe } }
  appearing: 10d10
  pocket: 3d6 sp
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d3×1,000 pp (25%), 1d8 gems (30%),
    1d4 jewellery (20%), 1 magic item (10%)
  items:
    - name: Battle axe
      type: weapon
      icon: battle-axe
      damage: 1d8
      damageType: slashing
      description: One careful blow, in place of two wild ones.
      modifiers: [{ figure: toHit, amount: "2" }]
    - name: Frenzied axe
      type: weapon
      icon: battle-axe
      count: 2
      damage: 1d8
      damageType: slashing
      routine: 2
      pricedBy: specialAttack

- name: Caveman
  type: monster
  icon: caveman
  description: A hunter in hides, strong of arm and fearful of anything new.
  alignment: Neutral
  movement: 120 ft
  hitDice: "2"
  armorClass: 8
  kinds: [person]
  morale: 7
  track: 0M
  tactics: { M: { penalty: 1, note: "At once, if shown magic" } }
  appearing: 10d10
  items:
    - { name: Stone axe, type: weapon, icon: stone-axe, damage: 1d8+1, damageType: slashing }
    - {
        name: Spear,
        type: weapon,
        icon: stone-spear,
        damage: 1d6+1,
        damageType: piercing,
        missile: true,
        rangeStep: 15,
        routine: 2,
      }

- name: Evil priest
  type: monster
  icon: cultist
  description: The voice of something under the temple, in plate beneath his robes.
  alignment: Lawful evil
  movement: 60 ft
  hitDice: cleric 5
  armorClass: 2
  kinds: [person]
  morale: 10
  track: H0C0M
  tactics: { H: { item: Hold person }, C: { item: Cure light wounds, note: On himself } }
  appearing: "1"
  items:
    - { name: Mace, type: weapon, icon: flanged-mace, damage: 1d6+1, damageType: blunt, weight: 10, cost: 8 }
    - { from: Hold person, memorised: 2 }
    - { from: Cure light wounds, memorised: 2 }
    - Command
    - Chant
    - Prayer

- name: Knight
  type: monster
  icon: black-knight-helm
  description: A mailed rider who holds a bridge for the sake of a vow.
  alignment: Lawful neutral
  movement: 60 ft
  hitDice: fighter 6
  hitDie: 10
  armorClass: 2
  kinds: [person]
  morale: 10
  track: 0C000 Y
  tactics: { C: { note: Calls out one foe }, Y: { note: Yields for ransom } }
  appearing: "1"
  items:
    - { name: Long sword, type: weapon, icon: broadsword, damage: 1d8, damageType: slashing, weight: 6, cost: 15 }
    - name: Lance
      type: weapon
      icon: barbed-spear
      damage: 2d4+1
      damageType: piercing
      routine: 2
      description: Double damage on a mounted charge.
      weight: 15
      cost: 6

- name: Man-at-arms
  type: monster
  icon: pikeman
  description: A paid spear in mail, who will do what he is paid for and no more.
  alignment: Neutral
  movement: 90 ft
  hitDice: man-at-arms
  armorClass: 5
  kinds: [person]
  morale: 8
  track: M
  tactics: { M: { note: Runs to raise the alarm } }
  appearing: "1"
  items:
    - { name: Spear, type: weapon, icon: barbed-spear, damage: 1d6, damageType: piercing, weight: 5, cost: 1 }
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

- name: Peasant
  type: monster
  icon: farmer
  description: A tiller of someone else's field, dangerous only in a mob.
  alignment: Neutral
  movement: 120 ft
  hitDice: 0-level
  armorClass: 10
  kinds: [person]
  morale: 5
  track: M
  tactics: { M: { penalty: 2, note: Drops everything and runs } }
  appearing: "1"
  items:
    - { name: Pitchfork, type: weapon, icon: pitchfork, damage: 1d4, damageType: piercing, weight: 5 }

- name: Pirate
  type: monster
  icon: pirate-captain
  description: A sea robber in a leather jack, first over the rail for a double share.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: 1d6 hp
  armorClass: 8
  kinds: [person]
  morale: 8
  track: M
  tactics: { M: { note: Goes over the side } }
  appearing: 50d6
  pocket: 3d6 sp
  hoard: 5d6×1,000 gp (60%), 1d8×100 pp (15%), 1d8×10 gems (60%), 5d8 jewellery (50%)
  items:
    - { name: Cutlass, type: weapon, icon: broadsword, damage: 1d8, damageType: slashing, weight: 5, cost: 15 }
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

- name: Thief
  type: monster
  icon: robber
  description: A cutpurse who fights only from behind.
  alignment: Neutral
  movement: 120 ft
  hitDice: thief 3
  hitDie: 6
  armorClass: 7
  kinds: [person]
  morale: 6
  track: M0M
  tactics: { M: { note: Takes to the rooftops } }
  worth: { abilities: [{ id: stealth }] }
  appearing: "1"
  items:
    - { name: Short sword, type: weapon, icon: broadsword, damage: 1d6, damageType: slashing, weight: 3.5, cost: 8 }
    - name: Backstab
      type: weapon
      icon: backstab
      damage: 2d6
      damageType: piercing
      routine: 2
      pricedBy: specialAttack
      description: On a foe who is unaware.
      modifiers: [{ figure: toHit, amount: "4" }]
    - {
        name: Sling,
        type: weapon,
        icon: sling,
        damage: 1d4,
        damageType: blunt,
        missile: true,
        rangeStep: 35,
        routine: 3,
        cost: 0.5,
      }
    - Move silently
    - Hide in shadows

- name: Wizard
  type: monster
  icon: wizard-face
  description: A scholar who keeps one terrible answer ready, and a door at his back.
  alignment: Any
  movement: 120 ft
  hitDice: MU5
  hitDie: 4
  armorClass: 9
  kinds: [person]
  morale: 7
  track: FWMDM
  tactics: { F: { item: Fireball }, W: { item: Web }, D: { item: Magic missile } }
  worth: { abilities: [{ id: intelligent }] }
  appearing: "1"
  items:
    - { name: Dagger, type: weapon, icon: plain-dagger, damage: 1d4, damageType: piercing, weight: 1, cost: 2 }
    - Fireball
    - Web
    - { from: Magic missile, memorised: 2 }
    - Sleep
    - Shield (magic-user)
    - Invisibility
