"""Compile time and memory as the input grows, beside stock GCC's."""

import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from testsuite.bench import tools
from testsuite.campaigns import toolchain
from testsuite.campaigns.toolchain import Toolchain

# The plugin's share of the time or memory may grow this much with the input.
SLACK = 2
# Anything shorter is mostly the compiler's start.
LEAST_SECONDS = 0.1


def function(*lines: str, name: str = "f") -> str:
    return "\n".join([f"unsigned {name} (unsigned *restrict out,"
                      " const unsigned *in, unsigned n)", "{",
                      "unsigned s = 0;", *lines, "return s;", "}", ""])


def many_loops(size: int) -> str:
    kinds = [
        "for (int i = 0; i < 6; i++) s = s * 3 + (in[i] >> (i * {k} % 7));",
        "for (int i = 0; i < 40; i++) s = s * 3 + in[(i * i + {k}) % 97];",
        "for (unsigned i = 0; i < in[{k}]; i++) s += i * i;",
        "for (unsigned i = 0; i < n; i++) out[i] += in[i + {k}];"]
    return function(*(kinds[k % 4].format(k=k) for k in range(size)))


def long_body(size: int) -> str:
    """Half the statements are known, and each uses the last one twice."""
    return function("for (unsigned i = 0; i < 16; i++) { unsigned k = i;",
                    *(f"k = k * {2 * k + 3} + (k >> 7);"
                      "s = s * 3 + (in[i] ^ k);"
                      for k in range(size // 2)), "}")


def deep_nest(size: int) -> str:
    """Eight, as stock GCC compiles one too fast for its growth to show."""
    index = " + ".join(f"i{k} * {k + 1}" for k in range(size))
    loops = [f"for (int i{k} = 0; i{k} < 3; i{k}++)" for k in range(size)]
    return "".join(
        function(*loops, f"s = s * 3 + in[({index}) * i0 % {101 + 2 * k}];",
                 name=f"f{k}") for k in range(8))


def table(size: int) -> str:
    return function(f"for (unsigned i = 0; i < {size // 512}; i++)",
                    "for (unsigned j = 0; j < 512; j++)",
                    "s = s * 3 + in[(i * i + 3 * j) * (2 * j + 1) % 65521"
                    " * (i + j) % 251];")


# What grows, its small and large size, and the plugin's options.
CASES: list[tuple[str, Callable[[int], str], int, int, list[str]]] = [
    ("loops in a function", many_loops, 200, 2000, []),
    ("statements in a body", long_body, 1000, 10000, []),
    ("depth of a nest", deep_nest, 12, 24, []),
    ("bytes in a table", table, 64 << 10, 512 << 10, ["stress", "unroll=off"])]


def cost(command: tools.Command) -> tuple[float, float]:
    """CPU seconds and peak megabytes."""
    words = list(map(str, command))
    process = os.posix_spawnp(words[0], words, os.environ)
    _, status, usage = os.wait4(process, 0)
    if status:
        raise tools.Failure(f"status {status}: {tools.spell(command)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure(chain: Toolchain, source: Path,
            options: list[str]) -> tuple[float, float]:
    """Print a row; return the plugin's time and memory over stock GCC's."""
    stock = [*chain.gcc, "-O2", "-S", source, "-o", source.with_suffix(".s")]
    report = source.with_suffix(".json")
    seconds, memory = cost(stock)
    ours = cost(chain.with_plugin(stock, [*options, f"report={report}"]))
    made = sum(decision.made for decision in toolchain.read_report(report))
    print(f"{seconds:9.2f}{memory:7.0f}{ours[0]:10.2f}{ours[1]:7.0f}{made:7}")
    return (max(ours[0], LEAST_SECONDS) / max(seconds, LEAST_SECONDS),
            ours[1] / memory)


def main() -> bool:
    args = toolchain.argument_parser(__doc__).parse_args()
    steep = []
    print(f"{'stock s':>38}{'MB':>7}{'plugin s':>10}{'MB':>7}{'made':>7}")
    with tempfile.TemporaryDirectory() as work:
        chain, source = Toolchain(args, Path(work)), Path(work, "input.c")
        for name, generate, small, large, options in CASES:
            shares = []
            for size in small, large:
                print(f"{name:21}{size:8}", end="", flush=True)
                source.write_text(generate(size))
                shares.append(measure(chain, source, options))
            # Stock GCC's work does not grow with a table; the plugin's must.
            allowed = SLACK * (large / small if generate is table else 1)
            if any(b > allowed * a for a, b in zip(*shares)):
                steep.append(name)
    print(f"FAILED, too steep: {', '.join(steep)}" if steep
          else "scaling: no cost grows faster than it should")
    return not steep


if __name__ == "__main__":
    tools.exit_with(main)
