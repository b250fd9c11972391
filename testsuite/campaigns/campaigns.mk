# The long checks, which docs/testing.md describes.

CAMPAIGNS = random random-boards random-kernels intrinsics torture \
  torture-boards vect csmith planted ubsan gc scaling
.PHONY: campaigns $(CAMPAIGNS:%=campaign-%)

LEVELS = -O2
BOARD_LEVELS = -O2 -Os
LOOPS = 20000
BOARD_LOOPS = 2000
KERNELS = 300
FAMILIES = nests ties last-bits streams reshapes idioms vectors
PROGRAMS = 2400
CAMPAIGN_FLAGS =

m4_PLUGIN = $(m55_PLUGIN)
m0plus_PLUGIN = $(m55_PLUGIN)
random_boards = $(addprefix campaign-random-,m55 m4 m0plus power9)

campaign = $(PYTHON) -m testsuite.$1 --jobs $(JOBS) $(CAMPAIGN_FLAGS)
on_host = --gcc '$(GCC)' --plugin '$(PLUGIN)'
on_board = --target $1 --plugin '$($1_PLUGIN)'
on_release = --target m55 --gcc '$($1_GCC)' --plugin '$(BUILD)/$1/loopcost.so'
findings = --findings '$(BUILD)/findings'
each_family = $(foreach family,$(FAMILIES),\
  $(call campaign,random.campaign) $1 $(findings) --family $(family) &&) true

campaigns: $(CAMPAIGNS:%=campaign-%)

campaign-random: all
	$(call each_family,$(on_host) --loops $(LOOPS))

campaign-random-boards: $(random_boards)
campaign-torture-boards: campaign-torture-m55 campaign-torture-power9
campaign-random-m55 campaign-torture-m55: board-cortex-m55
campaign-random-m4 campaign-random-m0plus: board-cortex-m55
campaign-random-power9 campaign-torture-power9: board-power9

$(random_boards): campaign-random-%:
	$(call each_family,$(call on_board,$*) --loops $(BOARD_LOOPS))

$(RELEASES:%=campaign-random-%): campaign-random-%: unpack-% board-%
	$(call each_family,$(call on_release,$*) --loops $(BOARD_LOOPS))
	$(call campaign,campaigns.intrinsics) $(call on_release,$*) $(findings) \
	  --loops $(BOARD_LOOPS)

campaign-random-kernels: board-cortex-m55
	$(call campaign,random.campaign) $(call on_board,m55) $(findings) \
	  --family kernels --loops $(KERNELS)

campaign-intrinsics: board-cortex-m55
	$(call campaign,campaigns.intrinsics) $(call on_board,m55) $(findings) \
	  --loops $(BOARD_LOOPS)

campaign-torture: all
	$(call campaign,campaigns.torture) $(on_host) '--levels=$(LEVELS)'

campaign-torture-m55 campaign-torture-power9: campaign-torture-%:
	$(call campaign,campaigns.torture) $(call on_board,$*) \
	  '--levels=$(BOARD_LEVELS)' --suites execute --modes stress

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
