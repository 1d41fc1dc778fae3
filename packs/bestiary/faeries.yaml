- name: Dryad
  type: monster
  icon: holy-oak
  description: The shy soul of an oak, who cannot stray far from it.
  alignment: Neutral
  movement: 120 ft
  hitDice: "2"
  armorClass: 10
  kinds: [person]
  morale: 6
  track: CT
  tactics: { C: { item: Charm }, T: { note: Steps into her tree } }
  defences: { magicResistance: 50 }
  worth: { abilities: [{ id: specialMovement }] }
  appearing: 1d6
  hoard: 2d4×100 gp, 10d4 gems (50%)
  items:
    - { name: Knife, type: weapon, icon: plain-dagger, damage: 1d2, damageType: piercing, weight: 1, cost: 2 }
    - name: Charm
      type: ability
      icon: charm
      uses: { per: day, max: 3 }
      description: At one person.
      effect: { category: spell, damageType: mind, status: charmed, magical: true, kinds: [person] }

- name: Night hag
  type: monster
  icon: witch-flight
  description: She rides sleepers until they waste away, and sells what is left.
  alignment: Neutral evil
  movement: 90 ft
  hitDice: "8"
  armorClass: 10
  kinds: [fiend]
  morale: 8
  track: S00K0 0E0
  tactics: { S: { item: Sleep }, K: { item: Magic missile }, E: { note: Fades into the ether } }
  defences: { magicResistance: 65, hitOnlyBy: silver, immune: [fire, cold, mind] }
  worth: { abilities: [{ id: spells3 }, { id: intelligent }] }
  appearing: 1d2
  items:
    - { name: Claw, type: weapon, icon: claw-slashes, damage: 2d6, damageType: slashing }
    - name: Sleep
      type: ability
      icon: night-sleep
      pricedBy: spells1
      description: At one selfish or evil foe.
      effect:
        category: spell
        damageType: mind
        status: sleep
        magical: true
        kinds:
          - person
        length: 5 rounds per level
        takes: 1 up to 12
    - name: Magic missile
      type: ability
      icon: missile-swarm
      pricedBy: spells1
      uses: { per: day, max: 3 }
      description: At one foe.
      effect: { damage: 2d8, damageType: magic, magical: true }
    - name: Ray of enfeeblement
      type: ability
      icon: ice-spell-cast
      pricedBy: weakness
      uses: { per: day, max: 3 }
      description: At one foe, who loses a third of an average strength.
      effect:
        category: spell
        magical: true
        length: 1 round per level
        modifiers:
          - figure: score
            amount: "-3"
            subject: str

- name: Pixie
  type: monster
  icon: fairy
  description: An unseen prankster, at whom all attacks are at -4.
  alignment: Neutral
  movement: 60 ft, flies 120 ft
  hitDice: 1d4 hp
  armorClass: 5
  size: small
  kinds: [person]
  morale: 7
  track: M
  tactics: { M: { note: "Flies off, giggling" } }
  defences: { magicResistance: 25 }
  worth: { abilities: [{ id: flies }] }
  appearing: 5d4
  hoard: >-
    2d4×1,000 gp (40%), 1d6×1,000 pp (50%), 4d8 gems (55%), 1d12 jewellery (45%), 2d4 potions (40%),
    1d4 scrolls (50%), 1 misc. magic item (60%)
  items:
    - { name: Dagger, type: weapon, icon: plain-dagger, damage: 1d4, damageType: piercing }
    - name: Arrow
      type: weapon
      icon: pocket-bow
      damage: 1d4+1
      damageType: piercing
      missile: true
      routine: 2
      modifiers: [{ figure: toHit, amount: "4" }]
    - name: Sleep arrow
      type: weapon
      icon: pocket-bow
      missile: true
      routine: 3
      modifiers: [{ figure: toHit, amount: "4" }]
      effect: { category: spell, damageType: mind, status: sleep, magical: true, length: 1d6 hours }
    - name: Unseen
      type: ability
      icon: invisible
      pricedBy: invisible
      description: Attacks on it are at -4.
      modifiers: [{ figure: attacked, amount: "-4" }]

- name: Satyr
  type: monster
  icon: pan-flute
  description: A goat-legged reveller whose pipes can charm, lull or terrify all within 60 feet.
  alignment: Neutral
  movement: 180 ft
  hitDice: "5"
  armorClass: 5
  kinds: [monster]
  morale: 8
  track: P00M0
  tactics: { P: { item: Tune of panic }, M: { note: Offers wine } }
  defences: { magicResistance: 50 }
  appearing: 2d4
  hoard: 3d6×100 pp (30%), 2d10 gems (55%), 1d12 jewellery (50%), 1d12 potions (40%), 2 misc. magic items (60%)
  items:
    - { name: Butt, type: weapon, icon: bull-horns, damage: 2d4, damageType: blunt }
    - name: Tune of panic
      type: ability
      icon: terror
      pricedBy: magicalAttack
      description: At all within 60 feet.
      effect:
        { category: spell, damageType: mind, status: fear, magical: true, length: 1 round per level, takes: "100" }
    - name: Lullaby
      type: ability
      icon: night-sleep
      description: At all within 60 feet.
      effect:
        { category: spell, damageType: mind, status: sleep, magical: true, length: 5 rounds per level, takes: "100" }
    - name: Tune of longing
      type: ability
      icon: charm
      description: At all within 60 feet.
      effect: { category: spell, damageType: mind, status: charmed, magical: true, kinds: [person], takes: "100" }
    - name: Camouflage
      type: ability
      icon: hidden
      description: It surprises on 1-5, and is surprised only on a 1.
      modifiers: [{ figure: surprise, amount: "3" }, { figure: alertness, amount: "1" }]

- name: Treant
  type: monster
  icon: tree-face
  description: A herder of trees, slow to anger and slower to forgive an axe or a torch.
  alignment: Chaotic good
  movement: 120 ft
  hitDice: "10"
  armorClass: 0
  size: large
  kinds: [plant]
  morale: 10
  track: 0W000 0W00M
  tactics: { W: { note: Wakes a tree to fight }, M: { note: Only if it is burning } }
  defences: { vulnerable: [fire] }
  worth: { abilities: [{ id: magicalAttack }, { id: stealth }] }
  appearing: 1d20
  hoard: 10d4 gems (50%), 2d4 potions (40%)
  items:
    - { name: Fist, type: weapon, icon: tree-branch, count: 2, damage: 3d6, damageType: blunt }
    - name: Watchful
      type: ability
      icon: semi-closed-eye
      description: It is never surprised.
      modifiers: [{ figure: alertness, amount: "2" }]
    - name: Dry wood
      type: ability
      icon: flame
      description: Fire is at +4 to hit it, and it saves against fire at -4.
      modifiers:
        [{ figure: attacked, amount: "4", damageType: fire }, { figure: saves, amount: "-4", damageType: fire }]
