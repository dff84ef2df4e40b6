# The images for the ZX Spectrum.

set(spectrum ${hosts}/spectrum)
set(loading_screen ${ZEDCADE_GENERATED}/art/loading.scr)
z80_library(spectrum ${spectrum}/machine.c ${spectrum}/system.c ${spectrum}/turn.c
            ${spectrum}/bar.c ${spectrum}/joystick.c ${spectrum}/keyboard.c ${spectrum}/ula.s)

# spectrum_tape(NAME ORIGIN FILE...): NAME.tap, of the loader NAME.bas and the blocks in those files.
function(spectrum_tape name origin)
  set(parts ${ZEDCADE_Z80_LINKED}/${name})
  math(EXPR start ${origin})
  configure_file(${spectrum}/programs/${name}.bas ${parts}/loader.bas @ONLY)
  add_custom_command(OUTPUT ${images}/${name}.tap DEPENDS ${parts}/loader.bas ${ARGN} VERBATIM
                     COMMAND zmakebas -a 100 -n ${name} -o ${parts}/loader.tap ${parts}/loader.bas
                     COMMAND ${CMAKE_COMMAND} -E cat ${parts}/loader.tap ${ARGN}
                             > ${images}/${name}.tap)
  add_custom_target(z80_${name}_tape DEPENDS ${images}/${name}.tap)
  add_dependencies(z80_${name}_tape z80_${name})
  add_dependencies(z80 z80_${name}_tape)
endfunction()

# spectrum_game(NAME ORIGIN address STACK bytes SOURCES file... LIBRARIES name... [SCREEN file]):
# NAME.sna, and NAME.tap from its loader, its picture if it has one, and its code.
# The interrupt's tables end the memory.
function(spectrum_game name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "ORIGIN;STACK;SCREEN" "SOURCES;LIBRARIES")
  set(parts ${ZEDCADE_Z80_LINKED}/${name})
  z80_program(${name} MEMORY ${the_ORIGIN} 0xFDFD STACK ${the_STACK} SCREEN ${the_SCREEN}
              SOURCES ${spectrum}/start.s ${spectrum}/programs/${name}.c ${the_SOURCES}
              LIBRARIES ${the_LIBRARIES} machine spectrum
              FILES ${parts}/${name}.tap ${images}/${name}.sna)

  set(blocks ${parts}/${name}.tap)
  if(the_SCREEN)
    z80_program(${name}_picture MEMORY 0x6000 0x8000 STACK 0 SCREEN ${the_SCREEN}
                SOURCES ${spectrum}/programs/picture.s FILES ${parts}/picture.tap)
    add_dependencies(z80_${name} z80_${name}_picture)
    list(PREPEND blocks ${parts}/picture.tap)
  endif()
  spectrum_tape(${name} ${the_ORIGIN} ${blocks})
endfunction()

set(direct ${spectrum}/display_direct.c)
set(blocks ${spectrum}/display_blocks.c ${spectrum}/pixels.s)
spectrum_game(tictactoe ORIGIN 0x8000 STACK 512 SOURCES ${session}/games/tictactoe.c ${direct}
              LIBRARIES session tictactoe SCREEN ${loading_screen})
spectrum_game(cube ORIGIN 0x8000 STACK 1024 SOURCES ${session}/games/cube.c ${direct}
              LIBRARIES session cube)
spectrum_game(invaders ORIGIN 0x8000 STACK 256 SOURCES ${session}/games/invaders.c ${blocks}
              LIBRARIES invaders)

# Memory below 0x8000 is shared with the display and slower. SARGON needs some of it, and fills that
# with its dialogue, by linking those files first.
set(sargon ${PROJECT_SOURCE_DIR}/src/games/sargon)
file(GLOB dialogue CONFIGURE_DEPENDS ${sargon}/flow*.c ${sargon}/dialogue.c ${sargon}/wording.c)
spectrum_game(sargon ORIGIN 0x6000 STACK 512
              SOURCES ${session}/games/sargon.c ${dialogue} ${sargon}/view_spectrum.c ${direct}
              LIBRARIES session sargon)
spectrum_game(sargon1978 ORIGIN 0x7000 STACK 512 SOURCES ${dialogue} ${blocks} ${session}/bare.c
              LIBRARIES sargon)

# ---- All four on a 128K Spectrum. Its loader stays below them all, on BASIC's stack. ----

set(parts ${ZEDCADE_Z80_LINKED}/zedcade128)
z80_program(menu MEMORY 0x8000 0xFDFD STACK 256 LIBRARIES session machine spectrum
            SOURCES ${spectrum}/start.s ${spectrum}/programs/menu.c ${direct})
z80_program(zedcade128 MEMORY 0x5E80 0x6000 STACK 0 SOURCES ${spectrum}/programs/zedcade128.s
            FILES ${parts}/zedcade128.tap)
z80_tool(z80store)

set(stored menu sargon tictactoe cube invaders)
list(TRANSFORM stored PREPEND ${ZEDCADE_Z80_LINKED}/ OUTPUT_VARIABLE stems)
list(TRANSFORM stems APPEND .ihx OUTPUT_VARIABLE linked)
add_custom_command(OUTPUT ${parts}/store.tap DEPENDS z80store ${linked} VERBATIM
                   COMMAND z80store ${parts}/store.tap ${stems})
spectrum_tape(zedcade128 0x5E80 ${parts}/zedcade128.tap ${parts}/store.tap)
list(TRANSFORM stored PREPEND z80_)
add_dependencies(z80_zedcade128_tape ${stored})
