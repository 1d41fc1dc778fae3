# Wands work at level 6 and staves at level 8. Each is full: one that is found has 1d20 − 1 charges spent, or 1d6 − 1 for a staff.

- name: Wand of magic missiles
  type: gear
  thing: wand
  icon: crystal-wand
  description: For a magic-user. Each charge is a dart of 1d4+1 that never misses. It can be used twice in a round.
  magic: true
  cost: 35000
  level: 6
  uses: { per: charges, max: 100 }
  effect: { magical: true, damage: 1d4+1, damageType: magic }

- name: Wand of fire
  type: gear
  thing: wand
  icon: fire-ray
  description: A fireball of 6d6, or half on a save. Each use is two charges, so it has 50. The GM counts each 1 on the dice as 2, and rules on its lesser flames and its wall of fire.
  magic: true
  cost: 25000
  level: 6
  uses: { per: charges, max: 50 }
  effect: { magical: true, onSave: half, damage: 1d6, perLevels: 1, category: wand, damageType: fire }

- name: Wand of lightning
  type: gear
  thing: wand
  icon: lightning-branches
  description: A bolt of 6d6, or half on a save. Each use is two charges, so it has 50. The GM counts each 1 on the dice as 2, and rules on its shocking touch.
  magic: true
  cost: 30000
  level: 6
  uses: { per: charges, max: 50 }
  effect: { magical: true, onSave: half, damage: 1d6, perLevels: 1, category: wand, damageType: lightning }

- name: Wand of ice
  type: gear
  thing: wand
  icon: ice-bolt
  description: A 60-foot cone of cold for 6d6, or half on a save. Each use is two charges, so it has 50. The GM counts each 1 on the dice as 2, and rules on its storm and its wall of ice.
  magic: true
  cost: 50000
  level: 6
  uses: { per: charges, max: 50 }
  effect: { magical: true, onSave: half, damage: 1d6, perLevels: 1, category: wand, damageType: cold }

- name: Wand of fear
  type: gear
  thing: wand
  icon: terror
  description: All in a 60-foot cone are afraid for 6 rounds, unless they save.
  magic: true
  cost: 15000
  level: 6
  uses: { per: charges, max: 100 }
  effect: { magical: true, category: wand, status: fear, damageType: mind, length: 1 round per level }

- name: Wand of paralysation
  type: gear
  thing: wand
  icon: fairy-wand
  description: A ray paralyses one creature within 60 feet for 5d4 rounds, unless it saves.
  magic: true
  cost: 25000
  level: 6
  uses: { per: charges, max: 100 }
  effect: { magical: true, category: wand, status: paralysis, takes: "1", length: 5d4 rounds }

- name: Wand of light
  type: gear
  thing: wand
  icon: sunbeams
  description: A burst of sunlight 40 feet across does 6d6 to the undead, with no save. Each use is three charges, so it has 33. The GM rules on dazzled eyes and on its lesser lights.
  magic: true
  cost: 10000
  level: 6
  uses: { per: charges, max: 33 }
  effect: { magical: true, damage: 6d6, damageType: magic, kinds: [undead] }

- name: Wand of detecting magic
  type: gear
  thing: wand
  icon: lunar-wand
  description: A charge lasts a turn, in which the GM points out the strongest magic within 30 feet.
  magic: true
  cost: 25000
  level: 6
  uses: { per: charges, max: 100 }
  effect: { self: true, length: 1 turn }

- name: Staff of healing
  type: gear
  thing: staff
  icon: caduceus
  description: For a cleric or a druid. Twice a day it heals 3d8+3, but only once for any one creature. The GM rules on its cures for blindness, disease and madness.
  magic: true
  cost: 25000
  level: 8
  uses: { per: day, max: 2 }
  effect: { heals: true, damage: 3d8+3 }

- name: Staff of power
  type: gear
  thing: staff
  icon: wizard-staff
  description: For a magic-user or an illusionist, whose armour class and saves are 2 better. A charge is a lightning bolt of 8d6, or half on a save. The GM rules on its other spells, and on its blows as a +2 staff.
  magic: true
  cost: 60000
  level: 8
  uses: { per: charges, max: 25 }
  effect: { magical: true, onSave: half, damage: 1d6, perLevels: 1, category: wand, damageType: lightning }
  modifiers:
    - { figure: armorClass, amount: "-2" }
    - { figure: saves, amount: "2" }

- name: Staff of wizardry
  type: gear
  thing: staff
  icon: crescent-staff
  description: For a magic-user, who saves at +2 against spells and wands. A charge is a fireball of 8d6, or half on a save. The GM rules on its other spells, and on those that it drinks in.
  magic: true
  cost: 75000
  level: 8
  uses: { per: charges, max: 25 }
  effect: { magical: true, onSave: half, damage: 1d6, perLevels: 1, category: wand, damageType: fire }
  modifiers:
    - { figure: saves, amount: "2", category: spell }
    - { figure: saves, amount: "2", category: wand }
