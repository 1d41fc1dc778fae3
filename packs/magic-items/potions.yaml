# A potion is dispelled as the work of level 12. One that goes by its drinker's level has none of its own.

- name: Potion of healing
  type: gear
  thing: potion
  icon: health-potion
  description: The whole flask heals 2d4+2.
  magic: true
  cost: 400
  level: 12
  uses: { per: consumed }
  effect: { self: true, heals: true, damage: 2d4+2 }

- name: Potion of extra-healing
  type: gear
  thing: potion
  icon: heart-bottle
  description: The whole flask heals 3d8+3. The GM may allow three sips of 1d8 instead.
  magic: true
  cost: 800
  level: 12
  uses: { per: consumed }
  effect: { self: true, heals: true, damage: 3d8+3 }

- name: Potion of speed
  type: gear
  thing: potion
  icon: sprint
  description: Twice the attacks and movement for 5d4 rounds. The GM ages the drinker by a year.
  magic: true
  cost: 450
  level: 12
  uses: { per: consumed }
  effect: { self: true, status: hasted, length: 5d4 rounds }

- name: Potion of invisibility
  type: gear
  thing: potion
  icon: invisible
  description: The drinker cannot be seen. The GM ends it at the first attack.
  magic: true
  cost: 500
  level: 12
  uses: { per: consumed }
  effect: { self: true, status: invisible }

- name: Potion of fire resistance
  type: gear
  thing: potion
  icon: fire-bottle
  description: For a turn, saves against fire are at +4. The GM takes 2 off each die of fire, and all of the damage of a common flame.
  magic: true
  cost: 400
  level: 12
  uses: { per: consumed }
  effect:
    self: true
    length: 1 turn
    modifiers:
      - { figure: saves, amount: "4", damageType: fire }

- name: Potion of invulnerability
  type: gear
  thing: potion
  icon: magic-shield
  description: For fighters only. For 3d6+2 rounds, armour class and saves are 2 better, and weapons that are not magic do no harm. The GM rules on the attacks of magical creatures of 4 hit dice or more.
  magic: true
  cost: 500
  level: 12
  uses: { per: consumed }
  effect:
    self: true
    length: 3d6+2 rounds
    modifiers:
      - { figure: armorClass, amount: "-2" }
      - { figure: saves, amount: "2" }
      - { figure: resist, amount: "100", range: melee }
      - { figure: resist, amount: "100", range: missile }

- name: Potion of heroism
  type: gear
  thing: potion
  icon: muscle-up
  description: For 1d4 turns, a fighter, paladin or ranger hits as if 3 levels higher, or 2 from level 4, or 1 from 7, and gains nothing from 10. The GM adds the hit dice and saves of those levels.
  magic: true
  cost: 500
  uses: { per: consumed }
  effect:
    self: true
    length: 1d4 turns
    modifiers:
      - { figure: toHit, amount: "1: 3, 4: 2, 7: 1, 10: 0" }

- name: Potion of super-heroism
  type: gear
  thing: potion
  icon: mighty-force
  description: For 5d6 rounds, a fighter, paladin or ranger hits as if 5 levels higher, or 4 from level 4, 3 from 7 or 2 from 10, and gains nothing from 13. The GM adds the hit dice and saves of those levels.
  magic: true
  cost: 750
  uses: { per: consumed }
  effect:
    self: true
    length: 5d6 rounds
    modifiers:
      - { figure: toHit, amount: "1: 5, 4: 4, 7: 3, 10: 2, 13: 0" }

- name: Potion of gaseous form
  type: gear
  thing: potion
  icon: fog
  description: For 1d4 turns the drinker is a mist, which common weapons cannot harm. The GM moves it 30 feet a round, through any crack, and stops all else but magical fire, lightning and whirlwinds.
  magic: true
  cost: 400
  level: 12
  uses: { per: consumed }
  effect:
    self: true
    length: 1d4 turns
    modifiers:
      - { figure: resist, amount: "100", range: melee }
      - { figure: resist, amount: "100", range: missile }

- name: Potion of flying
  type: gear
  thing: potion
  icon: feathered-wing
  description: Flight at 120 feet a round, for 1d4 turns. The time is kept, and the flying is left to the GM.
  magic: true
  cost: 750
  level: 12
  uses: { per: consumed }
  effect: { self: true, length: 1d4 turns }

- name: Potion of levitation
  type: gear
  thing: potion
  icon: fluffy-cloud
  description: Rise or sink 20 feet a round, for 1d4 turns. The time is kept, and the height is left to the GM.
  magic: true
  cost: 400
  level: 12
  uses: { per: consumed }
  effect: { self: true, length: 1d4 turns }

- name: Potion of climbing
  type: gear
  thing: potion
  icon: mountain-climbing
  description: Climb sheer walls 99% of the time, for a turn and 5d5 rounds. The GM rolls, and takes off for armour and load.
  magic: true
  cost: 500
  level: 12
  uses: { per: consumed }
  effect: { self: true, length: 1 turn + 5d5 rounds }

- name: Potion of water breathing
  type: gear
  thing: potion
  icon: bubbles
  description: One dose lets the drinker breathe under water for an hour and 1d10 rounds. The time is kept, and the rest is left to the GM.
  magic: true
  cost: 900
  level: 12
  uses: { per: consumed }
  effect: { self: true, length: 1 hour + 1d10 rounds }

- name: Potion of human control
  type: gear
  thing: potion
  icon: charm
  description: The drinker charms 32 hit dice of people for 5d6 rounds, unless they save. The GM chooses which people it works on.
  magic: true
  cost: 900
  level: 12
  uses: { per: consumed }
  effect:
    magical: true
    category: spell
    status: charmed
    kinds: [person]
    takes: 32 hit dice
    length: 5d6 rounds

- name: Potion of giant control
  type: gear
  thing: potion
  icon: giant
  description: The drinker charms two hill giants for 5d6 rounds, unless they save at +2. The GM makes that −4 for one alone, and leaves out other giants.
  magic: true
  cost: 1000
  level: 12
  uses: { per: consumed }
  effect:
    magical: true
    category: spell
    status: charmed
    modifier: 2
    kinds: [giant]
    takes: "2"
    length: 5d6 rounds

- name: Potion of undead control
  type: gear
  thing: potion
  icon: raise-zombie
  description: The drinker charms 16 hit dice of undead for 5d4 rounds, unless they save at −2. The GM chooses which type it works on, and gives the mindless no save.
  magic: true
  cost: 2500
  level: 12
  uses: { per: consumed }
  effect:
    magical: true
    category: spell
    status: charmed
    modifier: -2
    kinds: [undead]
    takes: 16 hit dice
    length: 5d4 rounds
