"""The choice of options, against trying every combination."""

import itertools
import random
import sys
import unittest

from project import ROOT

sys.path.insert(0, str(ROOT / "tools"))
from loopcost.knapsack import Option, best_within, frontier  # noqa: E402


class Knapsack(unittest.TestCase):
    def test_no_combination_is_better(self):
        chance = random.Random(1)
        for _ in range(200):
            groups = [[Option(name, "", chance.randint(-20, 200),
                              chance.randint(1, 50))
                       for _ in range(chance.randint(0, 3))]
                      for name in "abcd"]
            limit = chance.randint(0, 400)
            choices = itertools.product(
                *([Option("", "", 0, 0), *group] for group in groups))
            most = max(sum(each.saved for each in choice) for choice in choices
                       if sum(each.size for each in choice) <= limit)
            chosen = list(best_within(frontier(groups), limit))
            self.assertEqual(sum(each.saved for each in chosen), most)
            self.assertLessEqual(sum(each.size for each in chosen), limit)
            self.assertEqual(len({each.function for each in chosen}),
                             len(chosen))
