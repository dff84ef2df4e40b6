# The images on emulated machines. Build the target `z80` before running these tests.
if(NOT ZEDCADE_GAMES)
  return()
endif()

find_library(Z80EX_LIBRARY z80ex REQUIRED)
find_file(OPENSE_ROM opense.rom PATHS /usr/share/spectrum-roms /usr/local/share/spectrum-roms
          REQUIRED)

set(search_com ${ZEDCADE_Z80_LINKED}/search.com)
z80_program(search MEMORY 0x0100 0xFC06 STACK 1024 FILES ${search_com} LIBRARIES sargon
            SOURCES ${PROJECT_SOURCE_DIR}/src/hosts/cpm/start.s programs/search.c)
add_dependencies(z80 z80_search)

file(GLOB rig CONFIGURE_DEPENDS rig/*.c)
add_library(z80_rig STATIC ${rig})
target_link_libraries(z80_rig PUBLIC z80_linked notation ${Z80EX_LIBRARY})
target_include_directories(z80_rig PUBLIC ..)
target_compile_definitions(z80_rig PUBLIC OPENSE_ROM="${OPENSE_ROM}" SEARCH_COM="${search_com}"
                           Z80_IMAGES="${ZEDCADE_Z80_IMAGES}" Z80_LINKED="${ZEDCADE_Z80_LINKED}")
