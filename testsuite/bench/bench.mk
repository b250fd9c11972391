# The benchmarks, which docs/benchmarks.md describes.

.PHONY: bench bench-kernels bench-corpus bench-hwloop

SETS = core tuning held-out
CORPUS_FLAGS = --fresh --time
KERNEL_FLAGS =
HWLOOP_FLAGS = --peer clang-22
HWLOOP_LEVELS = -O2 -Os

meter = $(PYTHON) -m testsuite.bench.$1.measure --jobs $(JOBS)
m55_PLUGIN = $(BUILD)/cortex-m55/loopcost.so
power9_PLUGIN = $(BUILD)/power9/loopcost.so

bench: bench-kernels bench-corpus bench-hwloop

bench-kernels: all
	$(call meter,kernels) --gcc '$(GCC)' --plugin '$(PLUGIN)' $(KERNEL_FLAGS)

bench-corpus: all
	@for set in $(SETS); do echo "== $$set"; \
	  $(call meter,corpus) --gcc '$(GCC)' --plugin '$(PLUGIN)' \
	    $(CORPUS_FLAGS) "$$set" || exit; done

bench-hwloop: board-cortex-m55 board-power9
	@$(foreach target,m55 power9,$(foreach level,$(HWLOOP_LEVELS), \
	  $(call meter,hwloop) --target $(target) --opt=$(level) \
	    --plugin '$($(target)_PLUGIN)' $(HWLOOP_FLAGS) &&)) true
