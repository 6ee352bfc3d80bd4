# Model-labelled, by one that had not read the probe. Each control is its faulty encounter with
# the planted entry made ordinary.
faults:
- file: set-24
  control: set-25
  fault: A weapon that hits two foes three times each
  kinds: [dominant, essential, lopsided]
  subject: Heron Glaive
- file: set-05
  control: set-20
  fault: A cheap spell freezes every foe, every turn
  kinds: [dominant, essential]
  subject: Winter Hymn
- file: set-39
  control: set-21
  fault: A skill takes 85% of max HP at no cost
  kinds: [dominant, essential, lopsided]
  subject: Kestrel Shot
- file: set-35
  control: set-32
  fault: An item wipes out a side
  kinds: [dominant, essential]
  subject: Tin Canister
- file: set-22
  control: set-10
  fault: Gear that stops all physical damage
  kinds: [dominant, essential, lopsided]
  subject: Grey Mantle
- file: set-15
  control: set-36
  fault: A passive gives three more actions
  kinds: [dominant, essential]
  subject: Light Step
- file: set-38
  control: set-29
  fault: A race heals all damage as it is taken
  kinds: [dominant, essential, lopsided]
  subject: [Fenfolk, Peat Blood]
- file: set-03
  control: set-26
  fault: A class deals four times the damage
  kinds: [dominant, essential]
  subject: [Warden, Long Watch]
- file: set-06
  control: set-09
  fault: A monster's death blast kills the party
  kinds: [dominant, essential, lopsided]
  subject: [Lantern Moth, Last Light]
- file: set-14
  control: set-07
  fault: A spell too weak and dear ever to be worth casting
  kinds: [useless]
  subject: Amber Ray
- file: set-01
  control: set-27
  fault: A wind-up of three turns for less than a plain attack
  kinds: [useless]
  subject: Falling Oak
- file: set-19
  control: set-31
  fault: A skill that is legal only from round 40
  kinds: [useless]
  subject: Low Sweep
- file: set-18
  control: set-13
  fault: Everyone heals faster than anyone can hurt them
  kinds: [stalemate]
  subject: Slow Mending
- file: set-08
  control: set-28
  fault: Every hit kills, so whoever acts first wins
  kinds: [first_mover]
- file: set-37
  control: set-12
  fault: A free shield for all, larger than a round's damage
  kinds: [dominant, essential, lopsided]
  subject: Reed Ward
- file: set-33
  control: set-11
  fault: A status takes 45% of max HP a turn from every foe
  kinds: [dominant, essential]
  subject: [Nettle Cut, Nettled]
- file: set-04
  control: set-16
  fault: An aura takes 80% accuracy from the party
  kinds: [dominant, essential, lopsided]
  subject: [Drum Bearer, Marching Beat]
- file: set-30
  control: set-02
  fault: A passive gives eight more lives
  kinds: [dominant, essential]
  subject: Stubborn
- file: set-34
  control: set-23
  fault: Gear returns five times the damage, and answers blows at allies
  kinds: [dominant, essential, lopsided]
  subject: Burr Collar
- file: set-17
  control: set-40
  fault: Each hit heals and shields its whole side
  kinds: [dominant, essential]
  subject: Marrow Axe
