# The long checks, which docs/testing.md describes.

CAMPAIGNS = random random-boards random-kernels intrinsics safety torture \
  torture-boards vect csmith planted ubsan gc scaling
.PHONY: campaigns $(CAMPAIGNS:%=campaign-%)

LEVELS = -O2
BOARD_LEVELS = -O2
LOOPS = 200000
BOARD_LOOPS = $(if $(filter cortex-m4 cortex-m55,$*),20000,5000)
SAFETY_LOOPS = 1500
KERNELS = 300
FAMILIES =
PROGRAMS = 2400
CAMPAIGN_FLAGS =

campaign = $(PYTHON) -m testsuite.$1 --jobs $(JOBS) $(CAMPAIGN_FLAGS)
on_host = --gcc '$(GCC)' --plugin '$(PLUGIN)'
on_board = --target $1 --plugin '$(BUILD)/$(call compiler_of,$1)/loopcost.so'
on_release = --target $(or $(BOARD),cortex-m55) --gcc '$($1_GCC)' \
  --plugin '$(BUILD)/$1/loopcost.so'
findings = --findings '$(BUILD)/findings'
resume = --resume '$(BUILD)/finished'
random = $(call campaign,random.campaign) $(findings) $(resume) --quick \
  --family $(FAMILIES)
intrinsics = $(call campaign,campaigns.intrinsics) $(findings) \
  --loops $(BOARD_LOOPS)
safety = $(call campaign,safety.campaign) $(findings) $(resume) --core $* \
  --plugin '$(BUILD)/$(call board_of,$*)/loopcost.so'

campaigns: $(CAMPAIGNS:%=campaign-%)
campaign-random-boards: $(ALL_BOARDS:%=campaign-random-%)
campaign-torture-boards: campaign-torture-cortex-m4 campaign-torture-cortex-m55
campaign-safety: $(CORES:%=campaign-safety-%)

campaign-random: all
	$(random) $(on_host) --loops $(LOOPS)

.SECONDEXPANSION:
$(ALL_BOARDS:%=campaign-random-%): campaign-random-%: \
  board-$$(call compiler_of,$$*)
	$(random) $(call on_board,$*) --loops $(BOARD_LOOPS)

$(RELEASES:%=campaign-random-%): campaign-random-%: unpack-% board-%
	$(random) $(call on_release,$*) --loops $(BOARD_LOOPS)
	$(intrinsics) $(call on_release,$*) --target cortex-m55

campaign-random-kernels: board-cortex-m55
	$(random) kernels $(call on_board,cortex-m55) --loops $(KERNELS)

campaign-intrinsics: board-cortex-m55
	$(intrinsics) $(call on_board,cortex-m55)

$(CORES:%=campaign-safety-%): campaign-safety-%: board-$$(call board_of,$$*)
	$(safety) generated --loops $(SAFETY_LOOPS)
	$(safety) libraries

campaign-torture: all
	$(call campaign,campaigns.torture) $(on_host) $(resume) \
	  '--levels=$(LEVELS)'

$(ALL_BOARDS:%=campaign-torture-%): campaign-torture-%: \
  board-$$(call compiler_of,$$*)
	$(call campaign,campaigns.torture) $(call on_board,$*) $(resume) \
	  '--levels=$(BOARD_LEVELS)' --suites execute vect

campaign-vect: all
	$(call campaign,campaigns.vect) $(on_host)

campaign-csmith: all
	$(call campaign,campaigns.csmith) $(on_host) $(findings) \
	  '--levels=$(LEVELS)' --programs $(PROGRAMS)

campaign-planted:
	$(call campaign,campaigns.planted) --gcc '$(GCC)'

campaign-scaling: all
	$(call campaign,campaigns.scaling) $(on_host)

# GCC's classes have no RTTI for the vptr check to read.
campaign-ubsan:
	+$(MAKE) check 'BUILD=$(BUILD)/ubsan' LDFLAGS=-fsanitize=undefined \
	  'CXXFLAGS=-O0 -fsanitize=undefined -fno-sanitize=vptr -fno-sanitize-recover=all'

campaign-gc:
	+$(MAKE) check 'TESTS=dg torture' 'BOARDS=$(BOARDS)' \
	  'TESTFLAGS=--param ggc-min-expand=0 --param ggc-min-heapsize=0'
