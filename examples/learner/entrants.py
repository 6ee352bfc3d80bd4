"""Two agents for the arena: the trained model, and one that follows a rule."""

from sb3_contrib import MaskablePPO

from foecraft.training import from_sb3

duelist = from_sb3(MaskablePPO.load("duelist.zip"))


class Finisher:
    def act(self, view, actions):
        def worth(action):
            odds = view.preview(action)
            return odds.drops, odds.damage

        return max(actions, key=worth)
