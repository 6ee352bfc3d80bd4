"""PPO with action masks, in plain torch. It saves `ppo.pt`, which `entrants.py` makes an agent."""

import dataclasses

import gymnasium
import torch
from torch import nn
from torch.distributions import Categorical

import foecraft  # noqa: F401

ENVS, STEPS, UPDATES, EPOCHS, MINIBATCH = 64, 16, 12, 3, 256
GAMMA, LAMBDA, CLIP, ENTROPY = 0.99, 0.9, 0.2, 0.01


class Network(nn.Module):
    def __init__(self, inputs, actions):
        super().__init__()
        self.body = nn.Sequential(nn.Linear(inputs, 64), nn.Tanh(), nn.Linear(64, 64), nn.Tanh())
        self.logits, self.value = nn.Linear(64, actions), nn.Linear(64, 1)

    def forward(self, observations, masks):
        hidden = self.body(observations)
        logits = self.logits(hidden).masked_fill(~masks, -1e9)
        return Categorical(logits=logits), self.value(hidden)[:, 0]


def tensors(observations, info):
    return torch.as_tensor(observations), torch.as_tensor(info["action_mask"]).bool()


@torch.no_grad()
def collect(envs, network, seen):
    """A rollout with its advantages and returns, and what is seen after it."""
    steps = []
    for _ in range(STEPS):
        odds, values = network(*seen)
        actions = odds.sample()
        observations, rewards, ended, _, info = envs.step(actions.numpy())
        outcome = torch.as_tensor(rewards).float(), torch.as_tensor(~ended)
        steps.append((*seen, actions, odds.log_prob(actions), values, *outcome))
        seen = tensors(observations, info)
    rows, advantages, later_values = [], 0, network(*seen)[1]
    for *taken, values, rewards, goes_on in reversed(steps):
        errors = rewards + GAMMA * goes_on * later_values - values
        advantages, later_values = errors + GAMMA * LAMBDA * goes_on * advantages, values
        rows.append((*taken, advantages, advantages + values))
    return [torch.cat(column) for column in zip(*rows, strict=True)], seen


def loss(network, observations, masks, actions, old_log_odds, advantages, returns):
    odds, values = network(observations, masks)
    ratios = (odds.log_prob(actions) - old_log_odds).exp()
    advantages = (advantages - advantages.mean()) / (advantages.std() + 1e-8)
    gain = torch.min(ratios * advantages, ratios.clamp(1 - CLIP, 1 + CLIP) * advantages)
    return (0.5 * (values - returns) ** 2 - gain - ENTROPY * odds.entropy()).mean()


def train():
    torch.manual_seed(0)
    envs = gymnasium.make_vec(
        "foecraft/Encounter-v1",
        ENVS,
        encounter="duel",
        side="either",
        opponent="greedy",
        shaping=0.5,
        gamma=GAMMA,
        autoreset_mode="SameStep",
    )
    sizes = envs.single_observation_space.shape[0], int(envs.single_action_space.n)
    network, seen = Network(*sizes), tensors(*envs.reset(seed=0))
    optimizer = torch.optim.Adam(network.parameters(), 2e-3)
    for _ in range(UPDATES):
        rollout, seen = collect(envs, network, seen)
        for _ in range(EPOCHS):
            for rows in torch.randperm(ENVS * STEPS).split(MINIBATCH):
                optimizer.zero_grad()
                loss(network, *(column[rows] for column in rollout)).backward()
                optimizer.step()
    saved = {"layout": dataclasses.asdict(envs.layout), "sizes": sizes}
    torch.save(saved | {"weights": network.state_dict()}, "ppo.pt")


if __name__ == "__main__":
    train()
