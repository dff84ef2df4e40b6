# The programs for CP/M 2.2. Memory ends at the BDOS: 0x8C06 in a system of 40K, 0xD806 in 56K.

set(cpm ${hosts}/cpm)
z80_library(cpm ${cpm}/clock.c ${cpm}/console.c ${cpm}/delay.s ${cpm}/keyboard.c ${cpm}/terminal.c)

# For code whose size matters more than its speed, since SARGON all but fills 56K.
function(cpm_small_library name)
  list(APPEND ZEDCADE_SDCC_FLAGS --opt-code-size)
  list(TRANSFORM ARGN REPLACE ".+" "${cpm}/\\0.c")
  z80_library(${name} ${ARGN})
endfunction()

cpm_small_library(cpm_small arguments files/file files/prompt files/record files/saving files/text)
cpm_small_library(cpm_pgn files/pgn_read files/pgn_write files/san files/set_up)

# cpm_program(NAME END address STACK bytes SOURCES file... LIBRARIES name...): NAME.com.
function(cpm_program name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" "END;STACK" "SOURCES;LIBRARIES")
  z80_program(${name}_cpm MEMORY 0x0100 ${its_END} STACK ${its_STACK}
              SOURCES ${its_SOURCES} ${cpm}/programs/${name}_com.c
              LIBRARIES cpm cpm_small ${its_LIBRARIES} machine FILES ${images}/${name}.com)
  add_dependencies(z80 z80_${name}_cpm)
endfunction()

set(board_game ${cpm}/start.s ${cpm}/screen.c ${cpm}/screen_memory.s ${cpm}/waits.c)

cpm_program(tictactoe END 0x8C06 STACK 512 LIBRARIES session tictactoe
            SOURCES ${board_game} ${session}/games/tictactoe.c ${cpm}/files/tictactoe_format.c)
cpm_program(cube END 0x8C06 STACK 1024 LIBRARIES session cube
            SOURCES ${board_game} ${session}/games/cube.c ${cpm}/files/cube_format.c)
cpm_program(sargon END 0xD806 STACK 512 LIBRARIES session cpm_pgn sargon
            SOURCES ${cpm}/advice.s ${board_game} ${session}/games/sargon.c)
cpm_program(sargon40 END 0x8C06 STACK 512 LIBRARIES sargon SOURCES ${cpm}/start.s ${session}/bare.c)
cpm_program(invaders END 0x8C06 STACK 256 LIBRARIES invaders
            SOURCES ${cpm}/start.s ${cpm}/field.c ${cpm}/field_compare.s ${cpm}/held_keys.c
                    ${session}/games/invaders.c)
