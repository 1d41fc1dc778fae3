- name: Demon, fiery
  type: monster
  icon: daemon-skull
  description: A lord of the pit, wrapped in flame and shadow, with a whip to draw its foes close.
  alignment: Chaotic evil
  movement: 60 ft, flies 150 ft
  hitDice: 8+8
  armorClass: -2
  size: large
  kinds: [fiend]
  undeadType: 13
  morale: 11
  track: F00I0 0G00
  tactics: { F: { item: Fear }, I: { item: Whip, note: Bursts into flame }, G: { note: Gates in a demon } }
  defences: { magicResistance: 75, hitOnlyBy: "+1", immune: [poison], resistant: [fire, cold, lightning] }
  worth: { abilities: [{ id: flies }, { id: intelligent }] }
  appearing: 1d3
  hoard: >-
    1d20×1,000 sp (10%), 1d12×1,000 ep (15%), 1d10×1,000 gp (40%), 1d8×100 pp (35%), 3d10 gems (20%),
    1d10 jewellery (10%), 3 magic items plus 1 potion and 1 scroll (30%)
  items:
    - name: Sword
      type: weapon
      icon: broadsword
      damage: 1d12
      damageType: slashing
      plus: 1
      magic: true
    - name: Whip
      type: weapon
      icon: whip
      damage: 3d6
      damageType: fire
      routine: 2
      description: A victim who fails is dragged into its flames.
      effect: { category: spell, damage: 4d6, damageType: fire }
    - name: Fear
      type: ability
      icon: terror
      pricedBy: fear
      description: At will.
      effect: { category: spell, damageType: mind, status: fear, magical: true, length: 1 round per level }
    - name: Suggestion
      type: ability
      icon: charm
      pricedBy: spells3
      description: At will, at one who understands it.
      effect:
        category: spell
        damageType: mind
        status: charmed
        magical: true
        length: 6 turns + 6 turns per level
    - name: Dispel magic
      type: ability
      icon: magic-swirl
      pricedBy: spells3
      description: At will.
      effect: { dispels: true }
    - name: Symbol of fear
      type: ability
      icon: terror
      pricedBy: spells7
      description: At will, at all who pass or read it.
      effect:
        category: spell
        modifier: -4
        damageType: mind
        status: fear
        magical: true
        length: 1 round per level

- name: Hell hound
  type: monster
  icon: hound
  description: A rust-red hound with a furnace in its chest, which sniffs out even the invisible.
  alignment: Lawful evil
  movement: 120 ft
  hitDice: "5"
  armorClass: 4
  kinds: [fiend]
  morale: 9
  track: B0B0M
  tactics: { B: { item: Fiery breath } }
  defences: { immune: [fire] }
  appearing: 2d4
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (25%),
    2 magic items (10%)
  items:
    - { name: Bite, type: weapon, icon: fangs, damage: 1d10, damageType: piercing }
    - name: Fiery breath
      type: ability
      icon: fire-breath
      description: At one foe within 10 feet. It does a point for each hit die.
      effect: { category: breath, damage: "5", damageType: fire, onSave: half }
    - name: Stealth
      type: ability
      icon: hidden
      description: It surprises on 1-4, and is surprised only on a 1.
      modifiers: [{ figure: surprise, amount: "2" }, { figure: alertness, amount: "1" }]

- name: Imp
  type: monster
  icon: imp
  description: A wicked wizard's familiar, and the senior partner.
  alignment: Lawful evil
  movement: 60 ft, flies 180 ft
  hitDice: 2+2
  armorClass: 2
  size: small
  kinds: [fiend]
  undeadType: 13
  morale: 7
  track: IM
  tactics: { I: { item: Invisibility } }
  defences: { magicResistance: 25, hitOnlyBy: silver, immune: [fire, cold, lightning] }
  regeneration: { rate: 1 }
  worth: { abilities: [{ id: flies }] }
  appearing: "1"
  hoard: 1d4×1,000 cp (25%), 1d3×1,000 sp (20%)
  items:
    - name: Sting
      type: weapon
      icon: scorpion-tail
      damage: 1d4
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }
    - name: Regeneration
      id: Regenerates 1 a round
      type: ability
      pricedBy: regeneration
      icon: regeneration
      description: Its wounds close at the start of each round.
    - name: Invisibility
      type: ability
      icon: invisible
      description: End it when it attacks.
      effect: { self: true, status: invisible }

- name: Nightmare
  type: monster
  icon: cloaked-figure-on-horseback
  description: A gaunt black steed with burning hooves, which carries fiends between the worlds.
  alignment: Neutral evil
  movement: 150 ft, flies 360 ft
  hitDice: 6+6
  armorClass: -4
  size: large
  kinds: [fiend]
  morale: 10
  track: S000M 00
  tactics: { S: { item: Smoke }, M: { note: Gallops off the plane } }
  worth: { abilities: [{ id: flies }] }
  appearing: "1"
  items:
    - { name: Hoof, type: weapon, icon: hoof, count: 2, damage: 1d6+4, damageType: blunt }
    - { name: Bite, type: weapon, icon: fangs, damage: 2d4, damageType: piercing }
    - name: Smoke
      type: ability
      icon: smoke-bomb
      description: At all within 10 feet. End it for one who gets clear.
      effect:
        takes: "100"
        category: death
        length: 1 turn
        modifiers:
          - { figure: toHit, amount: "-2" }
          - { figure: damage, amount: "-2" }

- name: Pit fiend
  type: monster
  icon: diablo-skull
  description: A general of Hell, who has read the contract more closely than anyone.
  alignment: Lawful evil
  movement: 60 ft, flies 150 ft
  hitDice: "13"
  armorClass: -3
  size: large
  kinds: [fiend]
  undeadType: 13
  morale: 11
  track: F000H 000G0 0T0
  tactics:
    F: { item: Fear }
    H: { item: Hold person }
    G: { note: Gates in lesser devils }
    T: { note: Teleports away }
  defences: { magicResistance: 65, hitOnlyBy: "+2", immune: [fire], resistant: [cold] }
  regeneration: { rate: 2 }
  worth: { abilities: [{ id: flies }, { id: intelligent }] }
  appearing: "1"
  pocket: 3d8 cp
  hoard: 2d4×1,000 gp (40%), 10d6 pp (50%), 4d8 gems (55%), 1d12 jewellery (45%)
  items:
    - { name: Scimitar, type: weapon, icon: broadsword, damage: 1d8+6, damageType: slashing }
    - { name: Spiked club, type: weapon, icon: wood-club, damage: 1d6+7, damageType: blunt }
    - name: Tail coils
      type: weapon
      icon: snake-spiral
      damage: 2d4
      damageType: blunt
      routine: 2
      description: It squeezes until the victim makes a roll to open doors.
      effect: { damageType: blunt, eachRound: 2d4 }
    - name: Fear
      type: ability
      icon: terror
      pricedBy: fear
      description: At all within 20 feet.
      effect:
        { category: spell, damageType: mind, status: fear, magical: true, length: 1 round per level, takes: "100" }
    - name: Hold person
      type: ability
      icon: imprisoned
      pricedBy: spells3
      description: At will.
      effect:
        category: spell
        damageType: mind
        status: held
        magical: true
        kinds:
          - person
        length: 2 rounds per level
        takes: "4"
    - name: Regeneration
      id: Regenerates 2 a round
      type: ability
      pricedBy: regeneration
      icon: regeneration
      description: Its wounds close at the start of each round.
    - name: Wall of fire
      type: ability
      icon: fire-wave
      pricedBy: spells3
      description: At will, at all who pass through it.
      effect: { damage: 2d6+13, damageType: fire, magical: true }
    - Symbol of pain

- name: Succubus
  type: monster
  icon: evil-love
  description: A demon in whatever shape is most wanted, who fights only when found out.
  alignment: Chaotic evil
  movement: 120 ft, flies 180 ft
  hitDice: "6"
  armorClass: 0
  kinds: [fiend]
  undeadType: 13
  morale: 7
  track: C0M0E 0
  tactics: { C: { item: Charm }, E: { note: Fades into the ether } }
  defences: { magicResistance: 70, hitOnlyBy: "+1", immune: [poison], resistant: [fire, cold, lightning] }
  worth: { abilities: [{ id: intelligent }, { id: flies }] }
  appearing: "1"
  hoard: 3d6×1,000 pp (30%), 2d10 gems (55%), 1d12 jewellery (50%), 1 magic item (15%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d3, damageType: slashing }
    - name: Charm
      type: ability
      icon: charm
      pricedBy: spells1
      description: At will, at one person.
      effect: { category: spell, damageType: mind, status: charmed, magical: true, kinds: [person] }
    - name: Kiss
      id: Kiss (drains a level)
      type: ability
      icon: lips
      description: The victim must be willing or helpless.
      effect: { drain: 1 }
    - name: Suggestion
      type: ability
      icon: charm
      pricedBy: spells3
      description: At will, at one who understands it.
      effect:
        category: spell
        damageType: mind
        status: charmed
        magical: true
        length: 6 turns + 6 turns per level
