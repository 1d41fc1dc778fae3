- name: Banshee
  type: monster
  icon: screaming
  description: The shade of an elf woman, whose keening is the last thing that her hearers know.
  alignment: Chaotic evil
  movement: 150 ft
  hitDice: "7"
  armorClass: 0
  kinds: [undead]
  undeadType: 13
  morale: 10
  track: W0000 M0
  tactics: { W: { item: Wail }, M: { note: Fades until dusk } }
  defences: { magicResistance: 50, hitOnlyBy: "+1", immune: [cold, lightning, poison, mind] }
  worth: { abilities: [{ id: severalFoes }] }
  appearing: "1"
  items:
    - { name: Touch, type: weapon, icon: evil-hand, damage: 1d8, damageType: cold }
    - name: Wail
      type: ability
      icon: sonic-shout
      uses: { per: day, max: 1 }
      description: By night, at all within 30 feet.
      effect: { category: spell, status: dead, magical: true, takes: "100" }
    - name: Dread
      type: ability
      icon: terror
      description: At all who see her.
      effect: { category: spell, damageType: mind, status: fear, length: 1 round per level, takes: "100" }

- name: Ghost
  type: monster
  icon: floating-ghost
  description: A grievance that has outlived its body, and can be struck only when it takes form.
  alignment: Any evil
  movement: hovers 90 ft
  hitDice: 10+4
  armorClass: 0
  kinds: [undead]
  undeadType: 11
  morale: 10
  track: 0000P 000E0 0
  tactics: { P: { item: Possession }, E: { note: Fades into the ether } }
  defences: { hitOnlyBy: silver, immune: [cold, poison, mind] }
  worth: { abilities: [{ id: energyDrain }, { id: specialDefence }, { id: flies }] }
  appearing: "1"
  hoard: >-
    1d10×1,000 cp (5%), 2d6×1,000 sp (30%), 1d6×1,000 ep (25%), 2d4×1,000 gp (25%), 2d6 gems (15%),
    1d6 jewellery (20%), 1d3-1 scrolls (30%), 1d8 potions (40%), 1d4-1 magic items (25%)
  items:
    - name: Touch (ages)
      type: weapon
      icon: evil-hand
      description: A hit ages the victim by 7d6 years.
    - name: Dread
      type: ability
      icon: terror
      description: Those who see it and fail also age 3d6 years.
      effect: { category: spell, damageType: mind, status: fear, length: 2d8 turns, takes: "100" }
    - name: Possession
      type: ability
      icon: puppet
      description: It takes the body of one foe within 60 feet.
      effect: { category: spell, damageType: mind, status: charmed, magical: true }

- name: Shadow
  type: monster
  icon: shadow-follower
  description: A patch of dark with nothing to cast it, unseen nine times in ten.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: 3+1
  armorClass: 7
  kinds: [undead]
  undeadType: 4
  morale: 12
  track: 0H0
  tactics: { H: { note: Melts into the dark } }
  defences: { hitOnlyBy: "+1", immune: [cold, poison, mind] }
  appearing: 2d10+1
  hoard: >-
    2d10×1,000 sp (10%), 2d6×1,000 ep (15%), 2d4×1,000 gp (45%), 1d6×1,000 pp (33%), 4d8 gems (20%),
    2d4 jewellery (8%), 3 magic items (33%)
  items:
    - name: Touch
      id: Touch (drains strength)
      type: weapon
      icon: shadow-grasp
      damage: 1d6
      damageType: cold
      description: One who is drained of all strength becomes a shadow.
      effect: { length: 1 hour, modifiers: [{ figure: score, amount: "-1", subject: str }] }
    - name: Unseen
      type: ability
      icon: hidden
      description: It surprises on 1-5.
      modifiers: [{ figure: surprise, amount: "3" }]

- name: Spectre
  type: monster
  icon: spectre
  description: A pale hatred that walks through walls and makes servants of those it kills.
  alignment: Lawful evil
  movement: 150 ft, flies 300 ft
  hitDice: 7+3
  armorClass: 2
  kinds: [undead]
  undeadType: 9
  morale: 11
  track: 00W00 WM
  tactics: { W: { note: Strikes from a wall } }
  defences: { hitOnlyBy: "+1", immune: [cold, poison, mind] }
  worth: { abilities: [{ id: flies }, { id: lightSensitive }] }
  appearing: 1d6
  hoard: 3d4 gems (50%), 3d4×1,000 gp (70%), 1 misc. magic item (60%), 1d2 potions (70%)
  items:
    - name: Touch
      id: Touch (drains 2 levels)
      type: weapon
      icon: evil-hand
      damage: 1d8
      damageType: cold
      effect: { drain: 2 }

- name: Will-o'-the-wisp
  type: monster
  icon: spark-spirit
  description: A lantern over the bog that feeds on drowning, and which no spell but magic missile, maze or protection from evil can touch.
  alignment: Chaotic evil
  movement: flies 180 ft
  hitDice: "9"
  armorClass: -8
  kinds: [monster]
  size: small
  morale: 7
  track: 00D00 M0B0
  tactics: { D: { item: Goes dark }, B: { note: Offers its hoard } }
  defences: { magicResistance: 100 }
  worth: { abilities: [{ id: flies }, { id: intelligent }] }
  appearing: 1d3
  hoard: >-
    1d3×1,000 cp (20%), 1d4×1,000 sp (25%), 1d4×1,000 ep (25%), 1d4×1,000 gp (30%), 1d6×100 pp (30%), 10d6 gems (55%),
    5d6 jewellery (50%), 1d3 magic items (50%)
  items:
    - { name: Shock, type: weapon, icon: lightning-arc, damage: 2d8, damageType: lightning }
    - name: Goes dark
      type: ability
      icon: invisible
      description: End it when it attacks.
      effect: { self: true, status: invisible }

- name: Wraith
  type: monster
  icon: hooded-figure
  description: An empty cloak of cold, powerless in the sun.
  alignment: Lawful evil
  movement: 120 ft, flies 240 ft
  hitDice: 5+3
  armorClass: 4
  kinds: [undead]
  undeadType: 7
  morale: 11
  track: 00D0M
  tactics: { D: { item: Touch, note: At the light bearer }, M: { note: Sinks into its tomb } }
  defences: { hitOnlyBy: silver, immune: [cold, poison, mind] }
  worth: { abilities: [{ id: flies }, { id: lightSensitive }] }
  appearing: 2d6
  hoard: >-
    1d10×1,000 cp (5%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems (15%),
    1d8 jewellery (10%), 3 magic items plus 1 scroll (25%)
  items:
    - name: Touch
      id: Touch (drains a level)
      type: weapon
      icon: evil-hand
      damage: 1d6
      damageType: cold
      effect: { drain: 1 }
