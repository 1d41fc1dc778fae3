# A spell is read at one level more than it needs, and at least the sixth.

- name: Scroll of magic missile
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a magic-user. Three darts of 1d4+1 that never miss, divided among the targets.
  magic: true
  level: 6
  uses: { per: consumed }
  effect: { magical: true, damage: 1d4+1, perLevels: 2, divided: true, damageType: magic }

- name: Scroll of sleep
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a magic-user. The weakest targets, of up to 4+4 hit dice, sleep for 30 rounds with no save.
  magic: true
  level: 6
  uses: { per: consumed }
  effect:
    magical: true
    status: sleep
    damageType: mind
    exceptKinds: [undead]
    length: 5 rounds per level
    takes: 4d4 up to 1; 2d4 up to 2; 1d4 up to 3; 1d2 up to 4; 1d2-1 up to 4+

- name: Scroll of fireball
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a magic-user. A blast of 20 feet in radius does 6d6, or half on a save.
  magic: true
  level: 6
  uses: { per: consumed }
  effect: { magical: true, onSave: half, damage: 1d6, perLevels: 1, category: spell, damageType: fire }

- name: Scroll of lightning bolt
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a magic-user. A stroke 80 feet long does 6d6, or half on a save.
  magic: true
  level: 6
  uses: { per: consumed }
  effect: { magical: true, onSave: half, damage: 1d6, perLevels: 1, category: spell, damageType: lightning }

- name: Scroll of dispel magic
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a magic-user or a cleric, as the GM chooses. It may end each spell on its targets, as a caster of level 6 would.
  magic: true
  level: 6
  uses: { per: consumed }
  effect: { dispels: true }

- name: Scroll of hold person
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a cleric. Up to three people are held for 10 rounds, unless they save. The GM makes the save −1 for two, and −2 for one.
  magic: true
  level: 6
  uses: { per: consumed }
  effect:
    magical: true
    category: spell
    status: held
    damageType: mind
    kinds: [person]
    takes: "3"
    length: 4 rounds + 1 per level

- name: Scroll of protection from evil
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a cleric. For 18 rounds, evil creatures are −2 to hit one target, who saves against them at +2. The GM keeps summoned creatures off.
  magic: true
  level: 6
  uses: { per: consumed }
  effect:
    length: 3 rounds per level
    modifiers:
      - { figure: attacked, amount: "-2", kind: evil }
      - { figure: saves, amount: "2", kind: evil }

- name: Scroll of cure serious wounds
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a cleric. A touch heals 2d8+1.
  magic: true
  level: 8
  uses: { per: consumed }
  effect: { heals: true, damage: 2d8+1 }

- name: Scroll of neutralise poison
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a cleric. A touch ends any poison that is at work.
  magic: true
  level: 8
  uses: { per: consumed }
  effect: { ends: [poison] }

- name: Scroll of cure blindness
  type: gear
  thing: scroll
  icon: scroll-unfurled
  description: For a cleric. A touch gives back sight.
  magic: true
  level: 6
  uses: { per: consumed }
  effect: { ends: [blind] }

- name: Scroll of warding against petrifaction
  type: gear
  thing: scroll
  icon: scroll-quill
  description: "Anyone can read it. Target all within 10 feet: for 5d4 rounds they cannot be turned to stone. The GM ends it for any who stray."
  magic: true
  level: 6
  uses: { per: consumed }
  effect:
    length: 5d4 rounds
    modifiers:
      - { figure: ward, amount: "100", subject: petrified }

- name: Scroll of warding against undead
  type: gear
  thing: scroll
  icon: scroll-quill
  description: For a cleric or a paladin. For 10d8 rounds, the GM keeps 35 hit dice of undead 5 feet from the reader.
  magic: true
  level: 6
  uses: { per: consumed }
  effect: { self: true, length: 10d8 rounds }
