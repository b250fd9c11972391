// The counts of blocks add up after each way of ending.
// { dg-options "-O2 -fno-tree-vectorize -fplugin-arg-loopcost-unroll-count=4 -fdump-tree-all-details-blocks" }
// { dg-final { scan-remark-times {optimized: loopcost: unrolled by} 7 } }
// { dg-final { scan-dump-not loopcost-unroll {Invalid sum} } }
// { dg-final { scan-dump loopcost-unroll {count \d+ \(estimated locally} } }

#define SUM(name, header, first)                                              \
  int name (const int *p, int n, int step)                                    \
  {                                                                           \
    int sum = 1;                                                              \
    header                                                                    \
    {                                                                         \
      first;                                                                  \
      sum += p[i] * sum;                                                      \
    }                                                                         \
    return sum;                                                               \
  }

SUM (whole_groups, for (int i = 0; i < 1000; i++), )
SUM (ends_midway, for (int i = 0; i < 997; i++), )
SUM (known_multiple, for (int i = 0; i < 4 * n; i++), )
SUM (with_remainder, for (int i = 0; i < n; i++), )
SUM (with_branch, for (int i = 0; i < n; i++), if (p[i] & 1) sum /= step)
SUM (leaves_early, for (int i = 0; i < n; i++), if (p[i] == 3) return -1)
SUM (uncounted, for (int i = 0; p[i]; i++), )
