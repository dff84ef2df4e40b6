# zedcade_shell_game(LIBRARY...): the current folder is a game of the registry's.
function(zedcade_shell_game)
  get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
  zedcade_library(shell_${name} session ${ARGN})
  target_link_libraries(registry PUBLIC shell_${name})
endfunction()

zedcade_library(registry)
zedcade_subfolders()
