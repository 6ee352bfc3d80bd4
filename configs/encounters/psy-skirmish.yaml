format: 1
ruleset: psy
name: Psy skirmish
description: Three against three, each with a weak side to find.
party: [Brawler, Seer, Firestarter]
enemies: [{use: Soldier, physical: difficult}, Telekinetic, Dreamwalker]
