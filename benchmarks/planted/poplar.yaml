format: 1
ruleset: psy
name: Poplar
house_rules: {modifier_arduous: 10}
party:
- {name: Ilsa, physical: medium, mental: medium}
- {name: Bram, physical: medium, mental: medium, powers: [{name: Hum, level: 4}]}
enemies:
- {name: Orla, physical: medium, mental: medium}
- {name: Teig, physical: medium, mental: medium, powers: [{name: Ripple, level: 5}]}
