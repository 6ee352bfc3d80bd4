# Words that people try in place of ours in a file. They are never accepted, and only make a hint.

# Keys and verbs.
turns: duration rounds lasts length
cooldown: cd
windup: charge charge_up cast_time delay
hits: times attacks multihit multi_hit repeat
max_targets: targets chain cleave
uses: once limit max_uses charges
cost: charges mana mp
requires: if only_if condition
if: condition requires only_if when
when: on event trigger
triggers: trigger when effects on_hit on_death
effects: effect do then
on_hit: effects effect lifesteal life_steal
on_use: recoil
to: target targets on
chance: probability odds
takes: weakness weak weak_to vulnerable vulnerability resistance resistances
deals: multiplier bane
forbids: prevents blocks disables cannot
bonuses: modifies modifiers stats
ends_on: until breaks_on
arrives: wave enters appears spawns joins
goals: objectives objective victory win
wins: winner then
evasion: dodge evade
spd: speed
hurt: damage damaged dmg deal on_damage
inflict: status apply give
modify: buff debuff boost bonuses
become: transform form
flee: escape run
say: text message narrate
shield: barrier absorb ward
revive: resurrect

# Events, recipients and quantities.
down: death die dies dead died on_death defeated killed
struck: attacked on_struck is_hit when_hit hit_taken
hit: attack on_attack
fight_start: start battle_start combat_start start_of_fight
round_start: each_round every_round start_of_round
turn_start: each_turn every_turn start_of_turn
turn_end: end_of_turn
foe: enemy opponent
foes: enemies all_enemies all_foes all area aoe
allies: party all_allies team friends
random_foe: random_enemy random
self: me user caster owner
target: attacker victim enemy foe
good: buff positive beneficial
cast: spell spells magic casting
magical: magic
pure: true
hp: health life
lost_hp: missing_hp wounded
hidden: invisible
stun: stunned
burn: burning
