# A front door to CMake and the test suite; `make help` lists what it offers.

GCC = gcc
BUILD = build
JOBS ?= $(shell nproc)
PREFIX ?= /usr/local
PYTHON = python3

# Boards need a plugin each, so only the plain `make check` takes some in.
BOARDS ?= $(if $(TESTS)$(filter-out gcc,$(GCC)),,cortex-m55 power9)

# Likewise, the plain `make install` serves the cross compilers that are here.
has_headers = $(wildcard $(shell $1 -print-file-name=plugin 2> /dev/null)/include/gcc-plugin.h)
CROSS ?= $(if $(filter-out gcc,$(GCC)),,$(foreach board,$(CROSS_COMPILERS),\
  $(if $(call has_headers,$($(board)_GCC)),$(board))))

PLUGIN = $(abspath $(BUILD))/loopcost.so

MAKEFLAGS += --no-print-directory
# `make deps check` must go in order.  CMake's build is parallel all the same.
.NOTPARALLEL:
.PHONY: all help configure deps demo check boards lint install uninstall clean

# CMake remembers these for a build folder until they are given again.
remembered = $(if $(filter undefined,$(origin $1)),,'-D$2=$($1)')
cmake_build = cmake --build '$(BUILD)' \
  $(if $(filter -j%,$(MAKEFLAGS)),,--parallel $(JOBS))

all: configure
	+@$(cmake_build)

help:
	@cat config/make-help.txt

configure:
	@cmake -S . -B '$(BUILD)' --log-level=WARNING \
	  '-DLOOPCOST_GCC=$(GCC)' $(call remembered,WERROR,LOOPCOST_WERROR) \
	  '-DCMAKE_INSTALL_PREFIX=$(PREFIX)' '-DLOOPCOST_LOADER_DIR=$(LOADER_DIR)' \
	  $(call remembered,CFLAGS,CMAKE_C_FLAGS) \
	  $(call remembered,CXXFLAGS,CMAKE_CXX_FLAGS) \
	  $(call remembered,LDFLAGS,CMAKE_MODULE_LINKER_FLAGS) > /dev/null

deps:
	@config/install-packages \
	  $(if $(filter demo,$(MAKECMDGOALS)),build,build test) \
	  $(filter lint deb rpm,$(MAKECMDGOALS)) $(DEPS) \
	  $(if $(filter $(addprefix %-,boards $(ALL_BOARDS)),$(MAKECMDGOALS)),boards) \
	  $(if $(filter $(addprefix %-,$(RELEASES)),$(MAKECMDGOALS)),releases)

demo: all
	@$(PYTHON) testsuite/demo/demo.py '$(GCC)' '$(BUILD)'

# A board without its compiler is left to the suite, which reports it.
board-%:
	+@if command -v $($*_GCC) > /dev/null; then \
	  $(MAKE) GCC=$($*_GCC) 'BUILD=$(BUILD)/$*'; fi

boards: $(BOARDS:%=board-%)

check: all boards
	+@$(cmake_build) --target unit-tests
	@$(PYTHON) testsuite/run.py --jobs $(JOBS) --build '$(BUILD)' \
	  --gcc '$(GCC)' $(BOARD:%=--on %) '--flags=$(TESTFLAGS)' \
	  $(foreach board,$(BOARDS),--board $(board) $($(board)_GCC)) \
	  $(TESTS:%='%')

lint: configure
	@testsuite/lint '$(BUILD)' $(JOBS) $(FILES)

for_cross_compilers = $(foreach board,$(CROSS),\
  $(MAKE) $1 GCC=$($(board)_GCC) 'BUILD=$(BUILD)/$(board)' CROSS= &&) true

install: all
	@DESTDIR='$(DESTDIR)' cmake --install '$(BUILD)'
	+@$(call for_cross_compilers,install)

uninstall: configure
	@DESTDIR='$(DESTDIR)' cmake -P '$(BUILD)/uninstall.cmake'
	+@$(call for_cross_compilers,uninstall)

clean:
	@for folder in '$(BUILD)' '$(BUILD)'/*/; do \
	  if [ -e "$$folder/CMakeCache.txt" ]; then \
	    cmake --build "$$folder" --target clean; fi; done

include config/boards.mk config/packaging.mk
-include testsuite/bench/bench.mk testsuite/campaigns/campaigns.mk \
  testsuite/fuzz/fuzz.mk
