# What the Cortex-M boards share: QEMU and newlib, with output and exit by
# semihosting.  The vector table goes where the core boots from, and the rest
# of the program into the RAM at the address given.

set cortex_m_startup [file join [file dirname [info script]] cortex-m.c]

proc cortex_m_board { machine address } {
    global cortex_m_startup
    set_board_info ldflags "--specs=rdimon.specs\
      -Wl,--section-start=.vectors=0 -Wl,-Ttext-segment=$address"
    set_board_info startup $cortex_m_startup
    set_board_info simulator "qemu-system-arm -M $machine -nodefaults\
      -display none -semihosting -kernel"
}
