# The boards of config/boards and their compilers, and the Arm compilers of
# newer releases of Debian.  A compiler's plugin is built in BUILD/NAME.

CROSS_COMPILERS = cortex-m55 power9 rv32 aarch64 powerpc
cortex-m55_GCC = arm-none-eabi-gcc
power9_GCC = powerpc64le-linux-gnu-gcc-12
rv32_GCC = riscv64-unknown-elf-gcc
aarch64_GCC = aarch64-linux-gnu-gcc-12
powerpc_GCC = powerpc-linux-gnu-gcc-12

ALL_BOARDS = $(CROSS_COMPILERS) cortex-m0 cortex-m4
compiler_of = $(if $(filter cortex-%,$1),cortex-m55,$1)

RELEASES = trixie sid
TOOLCHAINS = $(BUILD)/toolchains
trixie_GCC = $(call gcc_of_release,trixie)
sid_GCC = $(call gcc_of_release,sid)
gcc_of_release = $(abspath $(TOOLCHAINS))/$1/usr/bin/arm-none-eabi-gcc

.PHONY: $(addprefix check-,$(ALL_BOARDS) $(RELEASES)) $(RELEASES:%=unpack-%)

check_with = $(MAKE) check 'GCC=$($1_GCC)' 'BUILD=$(BUILD)/$1' BOARDS= \
  'TESTS=$(or $(TESTS),dg torture)'

$(addprefix check-,$(CROSS_COMPILERS) $(RELEASES)): check-%:
	+@$(call check_with,$*)

check-cortex-m0 check-cortex-m4: check-%:
	+@$(call check_with,cortex-m55) BOARD=$*

$(RELEASES:%=check-%): check-%: unpack-%

$(RELEASES:%=unpack-%): unpack-%:
	@config/unpack-toolchain $* '$(TOOLCHAINS)/$*'
