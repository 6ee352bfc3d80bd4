#!/bin/sh -e
python train.py
python ppo.py
foecraft arena duel --agents duelist.onnx,entrants:homemade,entrants:Finisher,random,greedy --fights 100
