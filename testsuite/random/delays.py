"""Loops that exist for their timing, beside loops that do not."""

from dataclasses import replace

from testsuite.random.expressions import Scope
from testsuite.random.function import (INVARIANTS, STYLES, Function, Lines,
                                       Style)

WAITING = Style("tick tick tick accumulate costly polynomial guard leave",
                .6, .3, .2, 300, plain=.4)


class Delays(Function):
    def body(self) -> Lines:
        styles = [replace(WAITING, statements="tick"), WAITING]
        nests = [self.random.choice(styles), *self.random.choices(
            STYLES, k=self.random.randint(0, 2))]
        self.random.shuffle(nests)
        lines = []
        for self.style in nests:
            lines += self.loop(Scope(data=INVARIANTS))
        return lines

    def tick(self, scope: Scope) -> Lines:
        value = self.make.integer(scope, 1, self.chance(0.5))
        return [self.random.choice([
            f"port = {value};", "result += port;", "port ^= 1;",
            '__asm__ volatile ("nop");'])]
