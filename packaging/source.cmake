# Gathers the source archive's files for CPack: those that git tracks, or, in an unpacked archive,
# all but what building and testing add.

cmake_policy(VERSION 3.20)
get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
if(EXISTS ${root}/.git)
  execute_process(COMMAND git -c core.quotePath=false ls-files WORKING_DIRECTORY ${root}
                  OUTPUT_VARIABLE files OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  string(REPLACE "\n" ";" files "${files}")
else()
  file(GLOB_RECURSE files RELATIVE ${root} ${root}/*)
  list(FILTER files EXCLUDE REGEX "^build[^/]*/|(^|/)node_modules/|\\.[Rr][Oo][Mm]$")
endif()

foreach(file IN LISTS files)
  get_filename_component(folder ${file} DIRECTORY)
  file(COPY ${root}/${file} DESTINATION ${CMAKE_INSTALL_PREFIX}/${folder})
endforeach()
