"""MicroPython's random, with the two functions that a class is sure to miss."""
from urandom import *


def shuffle(items):
    for last in range(len(items) - 1, 0, -1):
        chosen = randrange(last + 1)
        items[last], items[chosen] = items[chosen], items[last]


def sample(population, k):
    items = list(population)
    if not 0 <= k <= len(items):
        raise ValueError("Sample larger than population or is negative")
    shuffle(items)
    return items[:k]
