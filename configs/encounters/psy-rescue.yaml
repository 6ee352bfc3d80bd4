format: 1
ruleset: psy
name: Psy rescue
description: The apprentice must be kept on her feet until help comes, after twelve rounds.
goals:
- {if: Apprentice.down, wins: enemies}
- {if: round > 12, wins: party}
party: [Apprentice, Brawler, Mender]
enemies:
- Strangling Vine
- Poltergeist
- {use: Stray Hound, count: 2, arrives: enemies < 2}
