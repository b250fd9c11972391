# inspect_gcc(COMPILER) refuses a compiler that the plugin cannot be built for,
# and otherwise sets:
#
#   GCC_VERSION, GCC_TARGET  for example 12.2.0 and arm-none-eabi
#   GCC_PLUGIN_DIR           where it looks for plugins and keeps their headers
#   GCC_BACK_END             its program with the fewest symbols: lto1, or cc1
#   GCC_BUILD_HASH           changes whenever the compiler does

include(CheckIncludeFile)

function(ask_gcc compiler result)
  execute_process(COMMAND ${compiler} ${ARGN} RESULT_VARIABLE status
    OUTPUT_VARIABLE answer OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
  if(NOT status EQUAL 0)
    message(FATAL_ERROR "Cannot run '${compiler}' (${status}). "
      "Name the GCC that will load the plugin: make GCC=compiler")
  endif()
  set(${result} "${answer}" PARENT_SCOPE)
endfunction()

function(require_gcc_12 compiler)
  ask_gcc(${compiler} macros -dM -E -x c /dev/null)
  if(macros MATCHES "__clang__" OR NOT macros MATCHES "define __GNUC__ ([0-9]+)")
    message(FATAL_ERROR "'${compiler}' is not GCC, and loopcost is a GCC plugin.")
  elseif(CMAKE_MATCH_1 LESS 12)
    message(FATAL_ERROR
      "loopcost needs GCC 12 or later, but '${compiler}' is GCC ${CMAKE_MATCH_1}.")
  endif()
endfunction()

# Such a compiler says so when it is given any plugin.
function(require_plugin_support compiler)
  execute_process(COMMAND ${compiler} -fplugin=loopcost-probe -fsyntax-only
    -x c /dev/null OUTPUT_QUIET ERROR_VARIABLE answer)
  if(answer MATCHES "--enable-plugin")
    message(FATAL_ERROR "'${compiler}' was built without support for plugins. "
      "Use a build that has it, such as your distribution's, "
      "or configure GCC with --enable-plugin.")
  endif()
endfunction()

function(refuse_missing_headers compiler version target)
  ask_gcc(${compiler} libgcc -print-libgcc-file-name)
  get_filename_component(home "${libgcc}" DIRECTORY)
  string(REGEX MATCH "^[0-9]+" major ${version})
  set(package gcc-${major}-plugin-dev)
  if(target MATCHES "^(arm-none-eabi|riscv64-unknown-elf)$")
    set(package gcc-${target})
  elseif(NOT target MATCHES "^${CMAKE_HOST_SYSTEM_PROCESSOR}-")
    string(REPLACE "_" "-" suffix ${target})
    string(APPEND package -${suffix})
  endif()
  message(FATAL_ERROR "'${compiler}' has no plugin headers. Install them:\n"
    "  Debian, Ubuntu: apt install ${package}\n"
    "  Fedora: dnf install gcc-plugin-devel\n"
    "  Built from source: make -C gcc install-plugin, in GCC's build folder\n"
    "A vendor's toolchain must bring its own, in ${home}/plugin/include; those "
    "of another build do not fit. Ask the vendor for them, or use your "
    "distribution's compiler.")
endfunction()

function(require_gmp_header)
  set(CMAKE_REQUIRED_QUIET ON)
  check_include_file(gmp.h HAVE_GMP_H)
  if(NOT HAVE_GMP_H)
    unset(HAVE_GMP_H CACHE)
    message(FATAL_ERROR "gmp.h is missing. Install it:\n"
      "  Debian, Ubuntu: apt install libgmp-dev\n"
      "  Fedora: dnf install gmp-devel\n")
  endif()
endfunction()

function(inspect_gcc compiler)
  require_gcc_12(${compiler})
  require_plugin_support(${compiler})
  ask_gcc(${compiler} version -dumpfullversion)
  ask_gcc(${compiler} target -dumpmachine)
  ask_gcc(${compiler} folder -print-file-name=plugin)
  if(NOT IS_ABSOLUTE "${folder}" OR NOT EXISTS "${folder}/include/gcc-plugin.h")
    refuse_missing_headers(${compiler} ${version} ${target})
  endif()
  require_gmp_header()
  get_filename_component(folder "${folder}" ABSOLUTE)

  ask_gcc(${compiler} back_end -print-prog-name=lto1)
  if(NOT IS_ABSOLUTE "${back_end}")
    ask_gcc(${compiler} back_end -print-prog-name=cc1)
  endif()

  file(READ "${folder}/include/plugin-version.h" stamp)
  file(READ "${folder}/include/configargs.h" arguments)
  string(MD5 hash "${stamp}${arguments}")

  set(GCC_VERSION ${version} PARENT_SCOPE)
  set(GCC_TARGET ${target} PARENT_SCOPE)
  set(GCC_PLUGIN_DIR "${folder}" CACHE INTERNAL "")
  set(GCC_BACK_END "${back_end}" PARENT_SCOPE)
  set(GCC_BUILD_HASH ${hash} PARENT_SCOPE)
  message(STATUS "Building loopcost for GCC ${version} (${target})")
endfunction()
