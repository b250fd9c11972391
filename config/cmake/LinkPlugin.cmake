# link_plugin(NAME LIBRARY...) links the static libraries into NAME.so.
#
# GCC opens a plugin with RTLD_NOW.  In the wrong compiler some symbol is
# missing, and loading would fail with a mangled name before the version check
# could say what is wrong.  So the references to whatever the right compiler
# exports are made weak.  Other references stay strong, and a mistake such as
# a front-end function called in lto1 still fails when loading.
#
# cc1 exports parts of its own static libstdc++, whose version need not be
# ours.  The plugin has a private copy, so that the two never mix.

function(link_plugin name)
  set(archives)
  foreach(library IN LISTS ARGN)
    list(APPEND archives $<TARGET_FILE:${library}>)
    # objcopy needs machine code to work on.
    target_compile_options(${library} PRIVATE -fno-lto)
  endforeach()

  add_custom_command(OUTPUT gcc-symbols.txt
    COMMAND ${CMAKE_NM} --dynamic --defined-only --format=just-symbols
      ${GCC_BACK_END} > gcc-symbols.txt
    DEPENDS ${GCC_BACK_END} VERBATIM)

  add_custom_command(OUTPUT ${name}.o
    COMMAND ${CMAKE_CXX_COMPILER} -r -nostdlib -o ${name}.o
      -Wl,--whole-archive ${archives} -Wl,--no-whole-archive -l:libstdc++.a
    COMMAND ${CMAKE_OBJCOPY} --weaken-symbols=gcc-symbols.txt ${name}.o
    DEPENDS ${ARGN} gcc-symbols.txt VERBATIM)

  set(exports ${PROJECT_SOURCE_DIR}/config/plugin.map)
  add_library(${name} MODULE ${name}.o)
  set_target_properties(${name} PROPERTIES PREFIX "" LINKER_LANGUAGE CXX
    LINK_DEPENDS ${exports})
  target_link_options(${name} PRIVATE -static-libstdc++ LINKER:--as-needed
    LINKER:--gc-sections LINKER:--version-script=${exports})
  target_link_libraries(${name} PRIVATE gmp)
endfunction()
