# Weight is in pounds and cost in gold pieces. A bow, a crossbow or a sling does the damage of what it shoots.

- name: Battle axe
  type: weapon
  icon: battle-axe
  description: A broad head on a long haft.
  damage: 1d8
  damageLarge: 1d8
  damageType: slashing
  weight: 7
  cost: 5

- name: Hand axe
  type: weapon
  icon: wood-axe
  description: Light enough to throw. The range step is 10 feet.
  damage: 1d6
  damageLarge: 1d4
  damageType: slashing
  thrown: true
  rangeStep: 10
  weight: 5
  cost: 1

- name: Club
  type: weapon
  icon: wood-club
  description: A length of hard wood, heavier at one end. Thrown, its range step is 10 feet.
  damage: 1d6
  damageLarge: 1d3
  damageType: blunt
  thrown: true
  rangeStep: 10
  weight: 3
  cost: 0.02

- name: Dagger
  type: weapon
  icon: plain-dagger
  description: Easy to hide, and balanced for throwing. The range step is 10 feet.
  damage: 1d4
  damageLarge: 1d3
  damageType: piercing
  thrown: true
  rangeStep: 10
  weight: 1
  cost: 2

- name: Footman's flail
  type: weapon
  icon: flail
  description: An iron-bound bar that swings from a long handle.
  damage: 1d6+1
  damageLarge: 2d4
  damageType: blunt
  weight: 10
  cost: 3

- name: Horseman's flail
  type: weapon
  icon: flail
  description: A short flail that leaves one hand for the reins.
  damage: 1d4+1
  damageLarge: 1d4+1
  damageType: blunt
  weight: 4
  cost: 6

- name: Halberd
  type: weapon
  icon: halberd
  description: An axe and a spike on one pole. It takes both hands.
  damage: 1d10
  damageLarge: 2d6
  damageType: slashing
  weight: 18
  cost: 9

- name: Hammer
  type: weapon
  icon: warhammer
  description: A small, dense head that dents a helmet. Thrown, its range step is 10 feet.
  damage: 1d4+1
  damageLarge: 1d4
  damageType: blunt
  thrown: true
  rangeStep: 10
  weight: 5
  cost: 1

- name: Heavy lance
  type: weapon
  icon: mounted-knight
  description: Couched under the arm, from the back of a warhorse.
  damage: 2d4+1
  damageLarge: 3d6
  damageType: piercing
  weight: 15
  cost: 6

- name: Footman's mace
  type: weapon
  icon: flanged-mace
  description: A flanged iron head, which needs no edge to hurt.
  damage: 1d6+1
  damageLarge: 1d6
  damageType: blunt
  weight: 10
  cost: 8

- name: Horseman's mace
  type: weapon
  icon: mace-head
  description: A light mace that hangs from the saddle.
  damage: 1d6
  damageLarge: 1d4
  damageType: blunt
  weight: 5
  cost: 4

- name: Morning star
  type: weapon
  icon: spiked-mace
  description: A heavy club set with spikes.
  damage: 2d4
  damageLarge: 1d6+1
  damageType: blunt
  weight: 12
  cost: 5

- name: Footman's pick
  type: weapon
  icon: war-pick
  description: A steel beak on a long haft, made for opening armour.
  damage: 1d6+1
  damageLarge: 2d4
  damageType: piercing
  weight: 10
  cost: 8

- name: Horseman's pick
  type: weapon
  icon: war-pick
  description: A short pick, swung downward from the saddle.
  damage: 1d4+1
  damageLarge: 1d4
  damageType: piercing
  weight: 4
  cost: 5

- name: Quarterstaff
  type: weapon
  icon: wizard-staff
  description: Six feet of ash, held in both hands.
  damage: 1d6
  damageLarge: 1d6
  damageType: blunt
  weight: 5

- name: Scimitar
  type: weapon
  icon: crescent-blade
  description: A curved sword with one edge.
  damage: 1d8
  damageLarge: 1d8
  damageType: slashing
  weight: 5
  cost: 15

- name: Spear
  type: weapon
  icon: barbed-spear
  description: Thrust, thrown, or braced against a charge. The range step is 15 feet.
  damage: 1d6
  damageLarge: 1d8
  damageType: piercing
  thrown: true
  rangeStep: 15
  weight: 5
  cost: 1

- name: Bastard sword
  type: weapon
  icon: relic-blade
  description: These figures are for two hands. In one, it is a long sword.
  damage: 2d4
  damageLarge: 2d8
  damageType: slashing
  weight: 10
  cost: 25

- name: Broad sword
  type: weapon
  icon: pointy-sword
  description: A wide blade that cuts better than it thrusts.
  damage: 2d4
  damageLarge: 1d6+1
  damageType: slashing
  weight: 8
  cost: 10

- name: Long sword
  type: weapon
  icon: broadsword
  description: Straight and two-edged, and at its best against big foes.
  damage: 1d8
  damageLarge: 1d12
  damageType: slashing
  weight: 6
  cost: 15

- name: Short sword
  type: weapon
  icon: gladius
  description: A stabbing blade for tight corners.
  damage: 1d6
  damageLarge: 1d8
  damageType: piercing
  weight: 3.5
  cost: 8

- name: Two-handed sword
  type: weapon
  icon: two-handed-sword
  description: As tall as its owner. It needs room, and leaves no hand for a shield.
  damage: 1d10
  damageLarge: 3d6
  damageType: slashing
  weight: 25
  cost: 30

- name: Trident
  type: weapon
  icon: trident
  description: A fishing spear's three prongs, forged for war.
  damage: 1d6+1
  damageLarge: 3d4
  damageType: piercing
  weight: 5
  cost: 4

- name: Dart
  type: weapon
  icon: dart
  description: Three throws a round. The range step is 15 feet.
  damage: 1d3
  damageLarge: 1d2
  damageType: piercing
  missile: true
  thrown: true
  rangeStep: 15
  quantity: 12
  count: 3
  weight: 0.5
  cost: 0.2

- name: Javelin
  type: weapon
  icon: thrown-spear
  description: A slim throwing spear. The range step is 20 feet.
  damage: 1d6
  damageLarge: 1d6
  damageType: piercing
  missile: true
  thrown: true
  rangeStep: 20
  weight: 2
  cost: 0.5

- name: Long bow
  type: weapon
  icon: bow-arrow
  description: A stave of yew as tall as the archer. The range step is 70 feet.
  damage: 1d6
  damageLarge: 1d6
  damageType: piercing
  missile: true
  rangeStep: 70
  ammunition: arrow
  count: 2
  weight: 8
  cost: 60

- name: Short bow
  type: weapon
  icon: pocket-bow
  description: Handy on horseback or underground. The range step is 50 feet.
  damage: 1d6
  damageLarge: 1d6
  damageType: piercing
  missile: true
  rangeStep: 50
  ammunition: arrow
  count: 2
  weight: 8
  cost: 15

- name: Light crossbow
  type: weapon
  icon: crossbow
  description: Spanned by hand. The range step is 60 feet.
  damage: 1d4
  damageLarge: 1d4
  damageType: piercing
  missile: true
  rangeStep: 60
  ammunition: bolt
  weight: 4
  cost: 12

- name: Heavy crossbow
  type: weapon
  icon: crossbow
  description: Wound with a crank, so it shoots every other round. The range step is 60 feet.
  damage: 1d4+1
  damageLarge: 1d6+1
  damageType: piercing
  missile: true
  rangeStep: 60
  ammunition: bolt
  weight: 12
  cost: 20

- name: Sling
  type: weapon
  icon: sling
  description: These figures are for lead bullets. The range step is 35 feet.
  damage: 1d4+1
  damageLarge: 1d6+1
  damageType: blunt
  missile: true
  rangeStep: 35
  ammunition: bullet
  cost: 0.5

- name: Sling with stones
  type: weapon
  icon: sling
  description: Loaded from any stream bed. The range step is 35 feet.
  damage: 1d4
  damageLarge: 1d4
  damageType: blunt
  missile: true
  rangeStep: 35
  cost: 0.5
