- name: Centaur
  type: monster
  icon: centaur
  description: A horse-bodied forester, quick to feast and quick to take offence.
  alignment: Chaotic good
  movement: 180 ft
  hitDice: "4"
  armorClass: 5
  kinds: [monster]
  size: large
  morale: 8
  track: 0G0M
  tactics: { G: { item: Bow, note: Gallops clear first } }
  appearing: 4d6
  pocket: 2d4 gp (90%)
  hoard: >-
    1d8×1,000 cp (10%), 1d12×1,000 sp (15%), 1d8×1,000 ep (15%), 1d6×1,000 gp (50%), 3d6×100 pp (30%),
    2d10 gems (55%), 1d12 jewellery (50%), 2 magic items (15%), 1d4 scrolls and 1 potion (50%)
  items:
    - { name: Hoof, type: weapon, icon: hoof, count: 2, damage: 1d6, damageType: blunt }
    - name: Bow
      type: weapon
      icon: pocket-bow
      count: 2
      damage: 1d6
      damageType: piercing
      missile: true
      rangeStep: 50
      routine: 2

- name: Doppelganger
  type: monster
  icon: duality-mask
  description: It wears the face of the companion who went ahead to scout.
  alignment: Neutral
  movement: 90 ft
  hitDice: "4"
  savesAs: fighter 10
  armorClass: 5
  kinds: [monster]
  morale: 8
  track: 0C0M
  tactics: { C: { note: Copies its attacker } }
  defences: { immune: [mind] }
  worth: { abilities: [{ id: specialAttack }] }
  appearing: 3d4
  hoard: >-
    1d10×1,000 cp (5%), 1d12×1,000 sp (25%), 1d6×1,000 ep (25%), 1d8×1,000 gp (25%), 1d12 gems (15%),
    1d8 jewellery (10%), 3 magic items and 1 scroll (25%)
  items:
    - { name: Blow, type: weapon, icon: fist, damage: 1d12, damageType: blunt }
    - name: Borrowed face
      type: ability
      icon: hidden
      description: It surprises on 1-4.
      modifiers: [{ figure: surprise, amount: "2" }]

- name: Harpy
  type: monster
  icon: harpy
  description: A filthy vulture with a woman's face and an angel's voice.
  alignment: Chaotic evil
  movement: 60 ft, flies 150 ft
  hitDice: "3"
  armorClass: 7
  kinds: [monster]
  morale: 7
  track: S0M
  tactics: { S: { item: Song }, M: { note: Flaps out of reach } }
  worth: { abilities: [{ id: flies }] }
  appearing: 2d6
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (20%),
    2 magic items (10%)
  items:
    - { name: Talon, type: weapon, icon: bird-claw, count: 2, damage: 1d3, damageType: slashing }
    - { name: Bone club, type: weapon, icon: wood-club, damage: 1d6, damageType: blunt, weight: 3, cost: 0.02 }
    - name: Song
      type: ability
      icon: lyre
      description: Those who hear it and fail walk to the singer.
      effect: { category: spell, damageType: mind, status: charmed, magical: true, takes: "100" }

- name: Medusa
  type: monster
  icon: medusa-head
  description: A veiled woman with a lovely figure and restless hair.
  alignment: Neutral evil
  movement: 90 ft
  hitDice: 6+1
  armorClass: 5
  kinds: [monster]
  morale: 8
  track: G00G0 M
  tactics: { G: { item: Gaze, note: Drops her veil } }
  appearing: 1d3
  hoard: >-
    1d6×1,000 sp (30%), 1d2×1,000 ep (25%), 2d6×1,000 gp (70%), 10d4 gems (50%),
    1 misc. magic item plus 1 potion (60%)
  items:
    - name: Snakes
      type: weapon
      icon: snake-bite
      damage: 1d6
      damageType: piercing
      effect: { category: death, damageType: poison, status: dead }
    - name: Gaze
      type: ability
      icon: gaze
      description: At all within 30 feet who meet her eyes. A mirror turns it back.
      effect: { category: petrification, status: petrified }

- name: Minotaur
  type: monster
  icon: minotaur
  description: The bull-headed keeper of a maze, who follows by scent and never loses the way.
  alignment: Chaotic evil
  movement: 120 ft
  hitDice: 6+3
  armorClass: 6
  kinds: [monster]
  size: large
  morale: 11
  track: 0C00C 0
  tactics: { C: { item: Gore, note: Charges } }
  appearing: 1d8
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (20%),
    2 magic items (10%)
  items:
    - { name: Gore, type: weapon, icon: bull-horns, damage: 2d4, damageType: piercing }
    - { name: Bite, type: weapon, icon: fangs, damage: 1d4, damageType: piercing }
    - { name: Great axe, type: weapon, icon: war-axe, damage: 1d10, damageType: slashing, routine: 2 }

- name: Werebear
  type: monster
  icon: bear-head
  description: A gruff hermit who keeps bees, and keeps the pass clear of goblins.
  alignment: Chaotic good
  movement: 90 ft
  hitDice: 7+3
  armorClass: 2
  size: large
  kinds: [lycanthrope]
  morale: 10
  track: C00H0 0M
  tactics: { C: { note: Takes bear shape }, H: { item: Hug, note: If a claw hits on 18+ } }
  defences: { hitOnlyBy: silver }
  worth: { abilities: [{ id: disease }] }
  appearing: 1d4
  hoard: >-
    2d4×1,000 gp (40%), 1d6×100 pp (50%), 4d8 gems (55%), 1d12 jewellery (50%),
    1d4 scrolls plus 1 misc. magic item plus 1 potion (60%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d3, damageType: slashing }
    - { name: Bite, type: weapon, icon: fangs, damage: 2d4, damageType: piercing }
    - name: Hug
      type: ability
      icon: grab
      description: Follows a claw that hits on 18 or more.
      effect: { damage: 2d8, damageType: blunt }

- name: Wererat
  type: monster
  icon: rat
  description: A sharp-faced sneak who owns the sewers and everything that drops into them.
  alignment: Lawful evil
  movement: 120 ft
  hitDice: 3+1
  armorClass: 6
  size: small
  kinds: [lycanthrope]
  morale: 7
  track: SM0
  tactics: { S: { item: Summon rats }, M: { note: Slips off as a rat } }
  defences: { hitOnlyBy: silver }
  worth: { abilities: [{ id: disease }] }
  appearing: 4d6
  hoard: >-
    1d12×1,000 cp (20%), 1d6×1,000 sp (30%), 1d4×1,000 ep (10%), 1d6 gems (25%), 1d3 jewellery (25%),
    2 magic items (10%)
  items:
    - { name: Sword, type: weapon, icon: broadsword, damage: 1d8, damageType: slashing, weight: 6, cost: 15 }
    - name: Summon rats
      type: ability
      icon: seated-mouse
      description: This many giant rats come.
      check: { dice: 2d6 }
    - name: Stealth
      type: ability
      icon: hidden
      description: It surprises on 1-4.
      modifiers: [{ figure: surprise, amount: "2" }]

- name: Werewolf
  type: monster
  icon: werewolf
  description: A good neighbour on most nights of the month.
  alignment: Chaotic evil
  movement: 150 ft
  hitDice: 4+3
  armorClass: 5
  kinds: [lycanthrope]
  morale: 8
  track: C00M
  tactics: { C: { note: Takes wolf shape } }
  defences: { hitOnlyBy: silver }
  worth: { abilities: [{ id: disease }] }
  appearing: 3d6
  hoard: >-
    1d8×1,000 cp (50%), 1d6×1,000 sp (25%), 1d4×1,000 ep (25%), 1d3×1,000 gp (25%), 1d8 gems (30%),
    1d4 jewellery (20%), 1 magic weapon or armour (10%)
  items:
    - name: Bite
      type: weapon
      icon: fangs
      damage: 2d4
      damageType: piercing
      description: A victim who loses half their hit points to it takes the curse.
    - name: Stealth
      type: ability
      icon: hidden
      description: It surprises on 1-3.
      modifiers: [{ figure: surprise, amount: "1" }]

- name: Yeti
  type: monster
  icon: ice-golem
  description: A white shape in the blizzard, seen only at arm's length.
  alignment: Neutral
  movement: 150 ft
  hitDice: 4+4
  armorClass: 6
  kinds: [monster]
  size: large
  morale: 8
  track: 0H0M0
  tactics: { H: { note: Hides in the snow } }
  defences: { immune: [cold], vulnerable: [fire] }
  worth: { abilities: [{ id: stealth }] }
  appearing: 1d6
  hoard: >-
    1d6×1,000 cp (10%), 1d10×1,000 sp (35%), 1d6×1,000 ep (15%), 1d6×1,000 gp (65%), 1d10 gems (35%),
    2d4 jewellery (30%), 2 magic items plus 2 potions (10%)
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, count: 2, damage: 1d6, damageType: slashing }
    - name: Squeeze
      type: ability
      icon: grab
      description: Follows a claw that hits on a natural 20.
      effect: { damage: 2d8, damageType: cold }
    - name: Icy stare
      type: ability
      icon: gaze
      description: At a surprised foe.
      effect: { category: death, status: paralysis, length: 3 rounds }
