"""Run one file of unittest cases, and print the results as DejaGnu does."""

import sys
import unittest
from pathlib import Path
from typing import Iterator


def cases(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for member in suite:
        if isinstance(member, unittest.TestSuite):
            yield from cases(member)
        else:
            yield member


def main() -> None:
    path = Path(sys.argv[1])
    suite = unittest.TestLoader().discover(str(path.parent), path.name)
    names = [case.id() for case in cases(suite)]
    result = unittest.TestResult()
    suite.run(result)

    # A subtest's id starts with its test's.  A failed or skipped setUpClass
    # has "(module.Class)" for an id, and none of the class's tests ran.
    not_passed = []
    for case, trace in result.failures + result.errors:
        print(f"FAIL: {case.id()}", *trace.splitlines(), sep="\n  ")
        not_passed.append(case.id())
    for case, reason in result.skipped:
        print(f"UNSUPPORTED: {case.id()}: {reason}")
        not_passed.append(case.id())
    scopes = [name.partition("(")[2].rstrip(")") if name.startswith("setUp")
              else name.split()[0] for name in not_passed]
    for name in names:
        if not any(f"{name}.".startswith(f"{scope}.") for scope in scopes):
            print(f"PASS: {name}")


if __name__ == "__main__":
    main()
