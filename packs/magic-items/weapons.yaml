# A modifier against a kind is what it adds to the weapon's own plus.

- name: Long sword +1
  type: weapon
  thing: sword
  icon: broadsword
  description: It glows when it is drawn, and is +1 to hit and to damage.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 1
  weight: 6

- name: Long sword +2
  type: weapon
  thing: sword
  icon: broadsword
  description: It glows when it is drawn, and is +2 to hit and to damage.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 2
  weight: 6

- name: Dagger +1
  type: weapon
  thing: dagger
  icon: plain-dagger
  description: It is +1 to hit and to damage, in the hand or thrown.
  magic: true
  damage: 1d4
  damageLarge: 1d3
  damageType: piercing
  thrown: true
  plus: 1
  weight: 1
  cost: 2000

- name: Mace +1
  type: weapon
  thing: mace
  icon: flanged-mace
  description: A footman's mace that is +1 to hit and to damage.
  magic: true
  damage: 1d6+1
  damageLarge: 1d6
  damageType: blunt
  plus: 1
  weight: 10
  cost: 2000

- name: Axe of hurling
  type: weapon
  thing: axe
  icon: wood-axe
  description: A hand axe that is +2 to hit and to damage, in the hand or thrown as far as 60 feet.
  magic: true
  damage: 1d6
  damageLarge: 1d4
  damageType: slashing
  thrown: true
  plus: 2
  weight: 5

- name: Crossbow of accuracy
  type: weapon
  thing: crossbow
  icon: crossbow
  description: A light crossbow that is +3 to hit and to damage. The GM takes nothing off for range.
  magic: true
  damage: 1d4
  damageLarge: 1d4
  damageType: piercing
  missile: true
  ammunition: bolt
  plus: 3
  weight: 4

- name: Flaming blade
  type: weapon
  thing: sword
  icon: shining-sword
  description: A burning long sword that is +1, +2 against creatures that regenerate, and +4 against the undead. The GM makes it +3 against birds, creatures of cold and those that burn easily.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 1
  weight: 6
  modifiers:
    - { figure: toHit, amount: "1", kind: regenerating }
    - { figure: damage, amount: "1", kind: regenerating }
    - { figure: toHit, amount: "3", kind: undead }
    - { figure: damage, amount: "3", kind: undead }

- name: Giantbane
  type: weapon
  thing: sword
  icon: relic-blade
  description: A long sword that is +2, and +3 against giants, ogres and their kin. The GM doubles its dice against a true giant.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 2
  weight: 6
  modifiers:
    - { figure: toHit, amount: "1", kind: giant }
    - { figure: damage, amount: "1", kind: giant }

- name: Dragonbane
  type: weapon
  thing: sword
  icon: dragon-head
  description: A long sword that is +2, and +4 against dragons. The GM chooses one colour, against which its dice count three times.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 2
  weight: 6
  modifiers:
    - { figure: toHit, amount: "2", kind: dragon }
    - { figure: damage, amount: "2", kind: dragon }

- name: Trollbane
  type: weapon
  thing: sword
  icon: troll
  description: A long sword that is +1, and +3 against creatures that regenerate.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 1
  weight: 6
  modifiers:
    - { figure: toHit, amount: "2", kind: regenerating }
    - { figure: damage, amount: "2", kind: regenerating }

- name: Werebane
  type: weapon
  thing: sword
  icon: werewolf
  description: A long sword that is +1, and +2 against lycanthropes. The GM gives the same against other changers of shape.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 1
  weight: 6
  modifiers:
    - { figure: toHit, amount: "1", kind: lycanthrope }
    - { figure: damage, amount: "1", kind: lycanthrope }

- name: Wyrmbane
  type: weapon
  thing: sword
  icon: sword-wound
  description: A long sword that is +1, and +4 against reptiles and dragons.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 1
  weight: 6
  modifiers:
    - { figure: toHit, amount: "3", kind: reptile }
    - { figure: damage, amount: "3", kind: reptile }
    - { figure: toHit, amount: "3", kind: dragon }
    - { figure: damage, amount: "3", kind: dragon }

- name: Magebane
  type: weapon
  thing: sword
  icon: rune-sword
  description: A long sword that is +1, and +2 against casters of spells. The GM leaves out priests, and adds summoned creatures.
  magic: true
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  plus: 1
  weight: 6
  modifiers:
    - { figure: toHit, amount: "1", kind: caster }
    - { figure: damage, amount: "1", kind: caster }
