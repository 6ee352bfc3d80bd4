format: 1
ruleset: psy
name: Psy skirmish
description: Three against three, each with a weak side to find.
party: [Brawler, Seer, Firestarter]
enemies: [Soldier, Telekinetic, Dreamwalker]
