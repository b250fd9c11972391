cmake_minimum_required(VERSION 3.18)
project(loopcost VERSION 0.1.0 LANGUAGES C CXX)

set(LOOPCOST_GCC gcc CACHE STRING "The compiler that will load the plugin")
option(LOOPCOST_WERROR "Treat warnings in loopcost's sources as errors" OFF)

set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# First on the line, so that a level in the user's flags replaces it.
if(NOT CMAKE_BUILD_TYPE)
  string(PREPEND CMAKE_CXX_FLAGS "-O2 ")
endif()

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/config/cmake)
include(InspectGCC)
include(PartitionSources)
include(LinkPlugin)

inspect_gcc(${LOOPCOST_GCC})
partition_sources(${PROJECT_SOURCE_DIR}/plugin gcc_bound_sources gcc_free_sources)

add_compile_options(-Wall -Wextra $<$<BOOL:${LOOPCOST_WERROR}>:-Werror>
  "$<$<COMPILE_LANGUAGE:CXX>:-fno-rtti;-fno-exceptions>")
add_compile_definitions(LOOPCOST_VERSION="${PROJECT_VERSION}")
include_directories(plugin)

# Built without GCC's headers, so that unit tests can link it.
add_library(gcc-free STATIC ${gcc_free_sources})

add_library(gcc-bound STATIC ${gcc_bound_sources})
target_include_directories(gcc-bound SYSTEM PRIVATE ${GCC_PLUGIN_DIR}/include)
target_precompile_headers(gcc-bound PRIVATE plugin/gcc.h)
# Packages keep their files' old dates, so only this shows an upgrade of GCC.
target_compile_definitions(gcc-bound PRIVATE LOOPCOST_GCC_BUILD=${GCC_BUILD_HASH})

# Most of a file's compile time goes into headers, so each folder is one unit.
foreach(source IN LISTS gcc_bound_sources gcc_free_sources)
  get_filename_component(folder ${source} DIRECTORY)
  file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
  string(MAKE_C_IDENTIFIER ${folder} group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
set_target_properties(gcc-bound gcc-free PROPERTIES UNITY_BUILD ON
  UNITY_BUILD_MODE GROUP)

link_plugin(loopcost gcc-bound gcc-free)
include(Install)

file(GLOB unit_sources CONFIGURE_DEPENDS testsuite/unit/*.cc)
add_executable(unit-tests EXCLUDE_FROM_ALL ${unit_sources})
target_link_libraries(unit-tests PRIVATE gcc-free gmp)
