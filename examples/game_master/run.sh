#!/bin/sh -e
# Two sheets as the players posted them, and a monster of your own.
foecraft check aria.txt wren.txt bridge.yaml

# Make it a fight that the party wins three times in four, and run that at the table.
foecraft balance bridge.yaml --target 75% --out tonight.yaml
foecraft table tonight.yaml
