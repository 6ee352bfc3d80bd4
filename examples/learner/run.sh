#!/bin/sh -e
python train.py
python ppo.py
foecraft arena duel --agents entrants:duelist,entrants:homemade,entrants:Finisher,random,greedy --fights 100
