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

set(hosts ${PROJECT_SOURCE_DIR}/src/hosts)
set(images ${ZEDCADE_Z80_IMAGES})

# What the machines share. A program names its game's file of ${session}/games among its sources.
set(session ${hosts}/z80)
z80_library(session ${session}/session.c ${session}/cursor.c)

foreach(machine Spectrum Trs80 Cpm)
  include(${CMAKE_CURRENT_LIST_DIR}/Z80${machine}.cmake)
endforeach()
