"""Three agents for the arena: the two trained models, and one that follows a rule."""

import torch
from ppo import Network
from sb3_contrib import MaskablePPO

from foecraft.env import Layout, from_model
from foecraft.training import from_sb3

duelist = from_sb3(MaskablePPO.load("duelist.zip"))

saved = torch.load("ppo.pt")
network = Network(*saved["sizes"])
network.load_state_dict(saved["weights"])


@torch.no_grad()
def logits(observations, masks):
    return network(torch.as_tensor(observations), torch.as_tensor(masks))[0].logits.numpy()


homemade = from_model(logits, Layout(**saved["layout"]))


class Finisher:
    def act(self, view, actions):
        def worth(action):
            odds = view.preview(action)
            return odds.drops, odds.damage

        return max(actions, key=worth)
