# The images for the ZX Spectrum.

set(spectrum ${hosts}/spectrum)
set(loading_screen ${ZEDCADE_GENERATED}/art/loading.scr)
z80_library(spectrum ${spectrum}/machine.c ${spectrum}/keyboard.c ${spectrum}/ula.s)

# spectrum_game(NAME ORIGIN address STACK bytes SOURCES file... [SCREEN file]): NAME.sna, and
# NAME.tap from its loader, its picture if it has one, and its code.
# The interrupt's tables end the memory.
function(spectrum_game name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "ORIGIN;STACK;SCREEN" SOURCES)
  set(parts ${ZEDCADE_Z80_LINKED}/${name})
  z80_program(${name} MEMORY ${the_ORIGIN} 0xFDFD STACK ${the_STACK} SCREEN ${the_SCREEN}
              SOURCES ${spectrum}/start.s ${spectrum}/programs/${name}.c ${the_SOURCES}
              LIBRARIES ${name} machine spectrum
              FILES ${parts}/${name}.tap ${images}/${name}.sna)

  set(blocks ${parts}/${name}.tap)
  if(the_SCREEN)
    z80_program(${name}_picture MEMORY 0x6000 0x8000 STACK 0 SCREEN ${the_SCREEN}
                SOURCES ${spectrum}/programs/picture.s FILES ${parts}/picture.tap)
    add_dependencies(z80_${name} z80_${name}_picture)
    list(PREPEND blocks ${parts}/picture.tap)
  endif()
  math(EXPR start ${the_ORIGIN})
  configure_file(${spectrum}/programs/${name}.bas ${parts}/loader.bas @ONLY)
  add_custom_command(OUTPUT ${images}/${name}.tap DEPENDS ${parts}/loader.bas ${blocks} VERBATIM
                     COMMAND zmakebas -a 100 -n ${name} -o ${parts}/loader.tap ${parts}/loader.bas
                     COMMAND ${CMAKE_COMMAND} -E cat ${parts}/loader.tap ${blocks}
                             > ${images}/${name}.tap)
  add_custom_target(z80_${name}_tape DEPENDS ${images}/${name}.tap)
  add_dependencies(z80_${name}_tape z80_${name})
  add_dependencies(z80 z80_${name}_tape)
endfunction()

spectrum_game(tictactoe ORIGIN 0x8000 STACK 512 SOURCES ${spectrum}/display_direct.c
              SCREEN ${loading_screen})
spectrum_game(cube ORIGIN 0x8000 STACK 1024 SOURCES ${spectrum}/display_direct.c)

# Memory below 0x8000 is shared with the display and slower. SARGON needs 4K of it, and fills that
# with its dialogue, by linking those files first.
set(sargon ${PROJECT_SOURCE_DIR}/src/games/sargon)
file(GLOB dialogue CONFIGURE_DEPENDS ${sargon}/flow*.c ${sargon}/dialogue.c ${sargon}/wording.c)
spectrum_game(sargon ORIGIN 0x7000 STACK 512 SOURCES ${dialogue} ${spectrum}/display_jupiter.c)
