# The programs for CP/M 2.2. Memory ends at the BDOS: 0x8C06 in a system of 40K, 0xD806 in 56K.

set(cpm ${hosts}/cpm)
z80_library(cpm ${cpm}/clock.c ${cpm}/console.c ${cpm}/delay.s ${cpm}/keyboard.c ${cpm}/terminal.c)

# The loader of sargon.com can copy what its two programs share only if that lies low in both.
set(linked_last --codeseg HOME)

# For code whose size matters more than its speed, since SARGON all but fills 56K.
function(cpm_small_library name)
  list(APPEND ZEDCADE_SDCC_FLAGS --opt-code-size ${linked_last})
  list(TRANSFORM ARGN REPLACE ".+" "${cpm}/\\0.c")
  z80_library(${name} ${ARGN})
endfunction()

cpm_small_library(cpm_small arguments files/file files/prompt files/record files/saving files/text)
cpm_small_library(cpm_pgn files/pgn_read files/pgn_write files/san files/set_up)

# cpm_link(NAME FROM address END address STACK bytes SOURCES file... LIBRARIES name... [FILES file])
function(cpm_link name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "FROM;END;STACK" "SOURCES;LIBRARIES;FILES")
  list(APPEND ZEDCADE_SDCC_FLAGS ${linked_last})
  z80_program(${name}_cpm MEMORY ${its_FROM} ${its_END} STACK ${its_STACK}
              SOURCES ${cpm}/start.s ${its_SOURCES} ${cpm}/programs/${name}_com.c
              LIBRARIES ${its_LIBRARIES} cpm cpm_small machine FILES ${its_FILES})
  add_dependencies(z80 z80_${name}_cpm)
endfunction()

function(cpm_program name)
  cpm_link(${name} FROM 0x0100 END 0x8C06 ${ARGN} FILES ${images}/${name}.com)
endfunction()

set(board_game ${cpm}/screen.c ${cpm}/screen_memory.s ${cpm}/waits.c)

cpm_program(tictactoe STACK 512 LIBRARIES session tictactoe
            SOURCES ${board_game} ${session}/games/tictactoe.c ${cpm}/files/tictactoe_format.c)
cpm_program(cube STACK 1024 LIBRARIES session cube
            SOURCES ${board_game} ${session}/games/cube.c ${cpm}/files/cube_format.c)
cpm_program(invaders STACK 256 LIBRARIES invaders
            SOURCES ${cpm}/field.c ${cpm}/field_compare.s ${cpm}/held_keys.c
                    ${session}/games/invaders.c)

# SARGON is two programs in one file, so that it runs in 40K and has all that fits in 56K.
z80_program(sargon_loader MEMORY 0x0100 0x0200 STACK 0 SOURCES ${cpm}/programs/sargon_loader.s)
cpm_link(sargon_small FROM 0x0200 END 0x8C06 STACK 512 LIBRARIES sargon SOURCES ${session}/bare.c)
cpm_link(sargon FROM 0x0200 END 0xD806 STACK 512 LIBRARIES sargon session cpm_pgn
         SOURCES ${board_game} ${session}/games/sargon.c)

z80_tool(z80pair pack.c)
set(paired sargon_loader sargon_small_cpm sargon_cpm)
list(TRANSFORM paired PREPEND ${ZEDCADE_Z80_LINKED}/ OUTPUT_VARIABLE stems)
list(TRANSFORM stems APPEND .ihx OUTPUT_VARIABLE linked)
add_custom_command(OUTPUT ${images}/sargon.com DEPENDS z80pair ${linked} VERBATIM
                   COMMAND z80pair ${images}/sargon.com ${stems})
add_custom_target(z80_sargon_pair DEPENDS ${images}/sargon.com)
list(TRANSFORM paired PREPEND z80_)
add_dependencies(z80_sargon_pair ${paired})
add_dependencies(z80 z80_sargon_pair)
