#!/bin/sh -e
python train.py
foecraft arena duel --agents entrants:duelist,entrants:Finisher,random,greedy --fights 100
