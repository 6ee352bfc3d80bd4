"""Two agents for the arena: the model from `ppo.py`, and one that follows a rule."""

import torch
from ppo import Network

from foecraft.env import Layout, from_model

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
