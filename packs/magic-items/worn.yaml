# These work for as long as they are worn.

- name: Ring of protection +2
  type: armor
  thing: ring
  icon: ring
  description: Its plus counts for armour class and for every save. The GM allows only one such ring, and no armour class from it over magic armour.
  magic: true
  kind: protection
  plus: 2
  cost: 8000

- name: Ring of protection +3
  type: armor
  thing: ring
  icon: ring
  description: Its plus counts for armour class and for every save. The GM allows only one such ring, and no armour class from it over magic armour.
  magic: true
  kind: protection
  plus: 3
  cost: 18000

- name: Ring of fire resistance
  type: gear
  thing: ring
  icon: fire-ring
  description: Saves against fire are at +4. The GM takes 2 off each die of fire, and all of the damage of a common flame.
  magic: true
  cost: 5000
  modifiers:
    - { figure: saves, amount: "4", damageType: fire }

- name: Ring of warmth
  type: gear
  thing: ring
  icon: frozen-ring
  description: Saves against cold are at +2. The GM takes 1 off each die of cold, and heals such wounds by 1 a turn.
  magic: true
  cost: 5000
  modifiers:
    - { figure: saves, amount: "2", damageType: cold }

- name: Ring of free action
  type: gear
  thing: ring
  icon: power-ring
  description: Its wearer cannot be held or slowed. The GM rules on moving and fighting under water.
  magic: true
  cost: 5000
  modifiers:
    - { figure: ward, amount: "100", subject: held }
    - { figure: ward, amount: "100", subject: slowed }

- name: Ring of invisibility
  type: gear
  thing: ring
  icon: swirl-ring
  description: Its wearer vanishes at will. The GM ends it at the first attack.
  magic: true
  cost: 7500
  level: 12
  effect: { self: true, status: invisible }

- name: Ring of charisma
  type: gear
  thing: ring
  icon: diamond-ring
  description: Its wearer's charisma is 18. The GM rules on its daily charm and suggestion.
  magic: true
  cost: 1000
  modifiers:
    - { figure: scoreBase, amount: "18", subject: cha }

- name: Cloak of displacement
  type: gear
  thing: cloak
  icon: cloak
  description: Its wearer seems a step from the true place. Attacks on the wearer are at −2, and saves against spells and wands at +1.
  magic: true
  modifiers:
    - { figure: attacked, amount: "-2" }
    - { figure: saves, amount: "1", category: spell }
    - { figure: saves, amount: "1", category: wand }

- name: Cloak of resistance +1
  type: gear
  thing: cloak
  icon: cape
  description: Every save is at +1.
  magic: true
  cost: 1000
  modifiers:
    - { figure: saves, amount: "1" }

- name: Cloak of the bat
  type: gear
  thing: cloak
  icon: bat-wing
  description: Hiding in shadows is 20% easier. The GM rules on its flight in the dark.
  magic: true
  modifiers:
    - { figure: check, amount: "20", subject: hideInShadows }

- name: Bracers of armour +2
  type: gear
  thing: bracers
  icon: bracers
  description: They give an armour class of 8, in place of armour and a shield.
  magic: true
  cost: 4000
  modifiers:
    - { figure: armorBase, amount: "8" }

- name: Bracers of armour +4
  type: gear
  thing: bracers
  icon: bracers
  description: They give an armour class of 6, in place of armour and a shield.
  magic: true
  cost: 16000
  modifiers:
    - { figure: armorBase, amount: "6" }

- name: Bracers of armour +6
  type: gear
  thing: bracers
  icon: bracers
  description: They give an armour class of 4, in place of armour and a shield.
  magic: true
  cost: 36000
  modifiers:
    - { figure: armorBase, amount: "4" }

- name: Bracers of archery
  type: gear
  thing: bracers
  icon: bracer
  description: Missiles are +2 to hit and do 1 more damage. The GM allows it only with a bow or a crossbow.
  magic: true
  modifiers:
    - { figure: toHit, amount: "2", range: missile }
    - { figure: damage, amount: "1", range: missile }

- name: Gauntlets of ogre power
  type: gear
  thing: gauntlets
  icon: gauntlet
  description: This pair is +2 to hit and +4 to damage in melee. The GM may roll 1d3 and 1d6 for another, and does not add them to a girdle.
  magic: true
  modifiers:
    - { figure: toHit, amount: "2", range: melee }
    - { figure: damage, amount: "4", range: melee }

- name: Girdle of giant strength
  type: gear
  thing: girdle
  icon: belt-armor
  description: For a fighter, paladin or ranger. This one is +3 to hit and +7 to damage in melee. The GM may roll 1d4+2 and 1d6+6 for another, and rules on thrown rocks.
  magic: true
  cost: 9000
  modifiers:
    - { figure: toHit, amount: "3", range: melee }
    - { figure: damage, amount: "7", range: melee }

- name: Boots of speed
  type: gear
  thing: boots
  icon: wingfoot
  description: Armour class is 2 better. The GM doubles the wearer's movement.
  magic: true
  modifiers:
    - { figure: armorClass, amount: "-2" }

- name: Periapt of proof against poison
  type: gear
  thing: periapt
  icon: gem-pendant
  description: Poison does its wearer no harm.
  magic: true
  modifiers:
    - { figure: resist, amount: "100", damageType: poison }

- name: Periapt of wisdom
  type: gear
  thing: periapt
  icon: emerald-necklace
  description: Wisdom is 1 higher.
  magic: true
  modifiers:
    - { figure: score, amount: "1", subject: wis }

- name: Stone of good luck
  type: gear
  thing: stone
  icon: stone-sphere
  description: Whoever carries it is +1 to hit and on every save.
  magic: true
  modifiers:
    - { figure: toHit, amount: "1" }
    - { figure: saves, amount: "1" }
