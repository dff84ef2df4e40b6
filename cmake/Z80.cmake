# The target `z80`: the images for the 8-bit machines, from the very files of the other hosts.

include(${CMAKE_CURRENT_LIST_DIR}/Sdcc.cmake)
add_custom_target(z80)

# Every file is compiled, whether or not an image uses it, so that all stay portable.
foreach(folder machine games/sargon games/tictactoe games/cube games/invaders)
  get_filename_component(name ${folder} NAME)
  file(GLOB sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${folder}/*.c)
  z80_library(${name} ${sources})
  add_dependencies(z80 z80_lib_${name})
endforeach()
