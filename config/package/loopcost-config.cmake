# find_package(loopcost) finds the plugin for the project's compiler.
#
#   loopcost_enable(TARGET [KEY[=VALUE]...])  builds TARGET with it
#   loopcost_PLUGIN                           the path of the plugin

function(_loopcost_find_plugin)
  set(language C)
  if(NOT CMAKE_C_COMPILER_LOADED)
    set(language CXX)
  endif()
  set(compiler "${CMAKE_${language}_COMPILER}")
  if(CMAKE_${language}_COMPILER_ID STREQUAL "GNU")
    execute_process(
      COMMAND "${compiler}" ${CMAKE_${language}_COMPILER_ARG1} -print-file-name=plugin
      OUTPUT_VARIABLE gcc_folder OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(REGEX MATCH "([^/]+/[^/]+)/plugin$" unused "${gcc_folder}")
    set(private_folder "${CMAKE_CURRENT_LIST_DIR}/../../../lib/loopcost/${CMAKE_MATCH_1}")
    foreach(folder "${private_folder}" "${gcc_folder}")
      get_filename_component(plugin "${folder}/loopcost.so" ABSOLUTE)
      if(EXISTS "${plugin}")
        set(loopcost_PLUGIN "${plugin}" CACHE INTERNAL "")
        return()
      endif()
    endforeach()
  endif()
  unset(loopcost_PLUGIN CACHE)
  set(loopcost_FOUND FALSE PARENT_SCOPE)
  set(loopcost_NOT_FOUND_MESSAGE
    "loopcost is not installed for the compiler '${compiler}'." PARENT_SCOPE)
endfunction()

function(loopcost_enable target)
  list(TRANSFORM ARGN PREPEND -fplugin-arg-loopcost- OUTPUT_VARIABLE options)
  foreach(flag "-fplugin=${loopcost_PLUGIN}" ${options})
    string(REPLACE ">" "$<ANGLE-R>" flag "${flag}")
    target_compile_options(${target} PRIVATE
      "$<$<OR:$<COMPILE_LANGUAGE:C>,$<COMPILE_LANGUAGE:CXX>>:${flag}>")
    # Under -flto the loop passes run when linking, and a static library is
    # linked by its users.
    set_property(TARGET ${target} APPEND PROPERTY LINK_OPTIONS "${flag}")
    get_target_property(type ${target} TYPE)
    if(type MATCHES "^(STATIC|OBJECT)_LIBRARY$")
      target_link_options(${target} INTERFACE "$<BUILD_INTERFACE:${flag}>")
    endif()
  endforeach()
endfunction()

_loopcost_find_plugin()
