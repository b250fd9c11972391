# The benchmarks, which docs/benchmarks.md describes.

.PHONY: bench bench-kernels bench-corpus bench-hwloop bench-firmware bench-model
.PHONY: bench-plot bench-tune demo-firmware

SETS = core tuning held-out
CORPUS_FLAGS = --fresh --time
KERNEL_FLAGS =
HWLOOP_FLAGS = --peer clang-22
HWLOOP_LEVELS = -O2 -Os
CORES = m0plus m4 m55 rv32
FIRMWARE_SETS = libraries kernels
FIRMWARE_LEVELS = -O2 -Os
FIRMWARE_FLAGS = --fresh
MODEL_FLAGS =
TUNE_FLAGS = --core m4 --growth 15

meter = $(PYTHON) -m testsuite.bench.$1.measure --jobs $(JOBS)
m55_PLUGIN = $(BUILD)/cortex-m55/loopcost.so
power9_PLUGIN = $(BUILD)/power9/loopcost.so

board_of = $(if $(filter rv32,$1),rv32,cortex-m55)
FIRMWARE_BOARDS = $(sort $(foreach core,$(CORES),board-$(call board_of,$(core))))
cores_for = $(if $(filter kernels,$1),$(filter m4 m55,$(CORES)),$(CORES))
# Runs the module $1 with the flags $2 for each set, core and level.  The
# plugin is that for the core's board, or for the release $3.
firmware = $(foreach set,$(FIRMWARE_SETS), \
  $(foreach core,$(call cores_for,$(set)),$(foreach level,$(FIRMWARE_LEVELS), \
    echo '== $(set) $(core) $(level)' && \
    $(PYTHON) -m testsuite.bench.firmware.$1 --jobs $(JOBS) $(set) \
      --core $(core) --opt=$(level) \
      --plugin '$(BUILD)/$(or $3,$(call board_of,$(core)))/loopcost.so' $2 &&))) true

bench: bench-kernels bench-corpus bench-hwloop bench-firmware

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

bench-firmware: $(FIRMWARE_BOARDS)
	@$(call firmware,measure,$(FIRMWARE_FLAGS))

$(RELEASES:%=bench-firmware-%): CORES = m0plus m4 m55
$(RELEASES:%=bench-firmware-%): bench-firmware-%: unpack-% board-%
	@$(call firmware,measure,--gcc '$($*_GCC)' $(FIRMWARE_FLAGS),$*)

bench-plot: board-cortex-m55
	@$(PYTHON) -m testsuite.bench.firmware.plot --jobs $(JOBS) \
	  --plugin '$(m55_PLUGIN)' --output docs/cycles-and-bytes.svg

bench-model: $(FIRMWARE_BOARDS)
	@$(call firmware,model,$(MODEL_FLAGS))

bench-tune: board-cortex-m55
	@$(PYTHON) -m testsuite.bench.firmware.tuned --jobs $(JOBS) --opt=-Os \
	  --plugin '$(m55_PLUGIN)' $(TUNE_FLAGS)

demo-firmware: board-cortex-m55
	@$(MAKE) -C testsuite/demo/firmware 'OUT=$(abspath $(BUILD))/demo-firmware' \
	  'PLUGIN=$(abspath $(m55_PLUGIN))'
