# What is installed, and where.  The component "plugin" belongs to one compiler;
# "common" is shared by all of them.

include(CMakePackageConfigHelpers)

set(LOOPCOST_LOADER_DIR "" CACHE STRING
  "Where the loader goes; by default, where dlopen looks")

set(prefix ${CMAKE_INSTALL_PREFIX})
set(templates ${PROJECT_SOURCE_DIR}/config/package)
set(generated ${PROJECT_BINARY_DIR}/package)

# ldconfig indexes only names that start with "lib", so dlopen would not find
# the loader in /usr/local/lib.
function(system_library_folder result)
  if(CMAKE_LIBRARY_ARCHITECTURE)
    set(${result} /usr/lib/${CMAKE_LIBRARY_ARCHITECTURE} PARENT_SCOPE)
  elseif(IS_DIRECTORY /usr/lib64 AND NOT IS_SYMLINK /usr/lib64)
    set(${result} /usr/lib64 PARENT_SCOPE)
  else()
    set(${result} /usr/lib PARENT_SCOPE)
  endif()
endfunction()

string(FIND "${GCC_PLUGIN_DIR}" "${prefix}/" prefix_in_gcc)
if(prefix MATCHES "^/usr(/local)?/?$")
  system_library_folder(loader_dir)
  set(plugin_dir ${GCC_PLUGIN_DIR})
elseif(prefix_in_gcc EQUAL 0)
  set(loader_dir ${prefix}/lib)
  set(plugin_dir ${GCC_PLUGIN_DIR})
else()
  # Nothing may be written outside a private prefix.  See loader.c.
  string(REGEX MATCH "([^/]+/[^/]+)/plugin$" unused "${GCC_PLUGIN_DIR}")
  set(loader_dir ${prefix}/lib)
  set(plugin_dir ${loader_dir}/loopcost/${CMAKE_MATCH_1})
endif()
if(LOOPCOST_LOADER_DIR)
  set(loader_dir ${LOOPCOST_LOADER_DIR})
endif()

# Installs FILE, and notes it for uninstall.cmake.  KIND is FILES or PROGRAMS.
function(install_file component kind file folder)
  install(${kind} ${file} DESTINATION ${folder} COMPONENT ${component})
  get_filename_component(name ${file} NAME)
  set(${component}_files ${${component}_files} ${folder}/${name} PARENT_SCOPE)
endfunction()

function(write_pkg_config name plugin_path served)
  string(REPLACE " " "\\ " plugin_path "${plugin_path}")
  configure_file(${templates}/loopcost.pc.in ${generated}/${name}.pc @ONLY)
endfunction()

add_library(loader MODULE plugin/loader.c)
set_target_properties(loader PROPERTIES PREFIX "" OUTPUT_NAME loopcost
  LIBRARY_OUTPUT_DIRECTORY loader)
target_link_options(loader PRIVATE LINKER:-soname,loopcost.so)
target_link_libraries(loader PRIVATE ${CMAKE_DL_LIBS})

string(REGEX MATCH "^[0-9]+" major ${GCC_VERSION})
set(compiler_module loopcost-${GCC_TARGET}-${major})
write_pkg_config(loopcost ${loader_dir}/loopcost.so "any compiler that has it")
write_pkg_config(${compiler_module} ${plugin_dir}/loopcost.so
  "GCC ${GCC_VERSION} (${GCC_TARGET})")
write_basic_package_version_file(${generated}/loopcost-config-version.cmake
  COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)

if(prefix STREQUAL "/usr")
  set(pkg_config_dir ${loader_dir}/pkgconfig)
else()
  set(pkg_config_dir ${prefix}/lib/pkgconfig)
endif()
set(cmake_dir ${prefix}/share/cmake/loopcost)
install_file(plugin FILES ${PROJECT_BINARY_DIR}/loopcost.so ${plugin_dir})
install_file(plugin FILES ${generated}/${compiler_module}.pc ${pkg_config_dir})
install_file(common FILES ${PROJECT_BINARY_DIR}/loader/loopcost.so ${loader_dir})
install_file(common FILES ${generated}/loopcost.pc ${pkg_config_dir})
install_file(common FILES ${templates}/loopcost-config.cmake ${cmake_dir})
install_file(common FILES ${generated}/loopcost-config-version.cmake ${cmake_dir})
foreach(command loopcost-report loopcost-tune)
  install_file(common PROGRAMS tools/${command} ${prefix}/bin)
  install_file(common FILES config/man/${command}.1 ${prefix}/share/man/man1)
endforeach()
foreach(folder loopcost qemu)
  file(GLOB sources CONFIGURE_DEPENDS LIST_DIRECTORIES false tools/${folder}/*)
  foreach(source IN LISTS sources)
    install_file(common FILES ${source} ${prefix}/share/loopcost/${folder})
  endforeach()
endforeach()
install_file(common FILES config/man/loopcost.7 ${prefix}/share/man/man7)

configure_file(${templates}/uninstall.cmake.in uninstall.cmake @ONLY)
