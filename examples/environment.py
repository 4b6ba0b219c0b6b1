"""A random agent in the Gymnasium environment. It needs the `gym` extra.

python examples/environment.py
"""

import gymnasium

import demine.bots  # noqa: F401  (registers the environment)

env = gymnasium.make("demine/Minesweeper-v0", preset="beginner", render_mode="ansi")
env.action_space.seed(1)
observation, info = env.reset(seed=1)
total, done = 0.0, False
while not done:
    action = env.action_space.sample(mask=info["action_mask"])
    observation, reward, terminated, truncated, info = env.step(action)
    total += float(reward)
    done = terminated or truncated
print(env.render())
print(f"{'Won' if info['won'] else 'Lost'}, with a return of {total:.2f}.")
