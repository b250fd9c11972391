cmake_minimum_required(VERSION 3.18)
project(loopcost VERSION 0.1.0 LANGUAGES C CXX)

set(LOOPCOST_GCC gcc CACHE STRING "The compiler that will load the plugin")
execute_process(COMMAND ${LOOPCOST_GCC} -print-file-name=plugin
  OUTPUT_VARIABLE plugin_folder OUTPUT_STRIP_TRAILING_WHITESPACE)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS plugin/*.cc)
add_library(loopcost MODULE ${sources})
set_target_properties(loopcost PROPERTIES PREFIX "" CXX_STANDARD 17
  CXX_VISIBILITY_PRESET hidden)
target_include_directories(loopcost PRIVATE plugin)
target_include_directories(loopcost SYSTEM PRIVATE ${plugin_folder}/include)
target_compile_definitions(loopcost PRIVATE LOOPCOST_VERSION="${PROJECT_VERSION}")
target_compile_options(loopcost PRIVATE -fno-rtti -fno-exceptions -Wall -Wextra -Werror)
target_precompile_headers(loopcost PRIVATE plugin/gcc.h)
