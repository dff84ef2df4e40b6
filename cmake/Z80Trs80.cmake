# The images for the TRS-80 Models I and III. Memory begins where a DOS ends.

set(trs80 ${hosts}/trs80)

# trs80_game(NAME MEMORY kind END address STACK bytes [SOURCES file...]): the target
# z80_NAME_trs80, which writes NAME.cmd and NAME.cas. The kind is that of a file memory_KIND.s.
function(trs80_game name)
  cmake_parse_arguments(PARSE_ARGV 1 the "" "MEMORY;END;STACK" SOURCES)
  z80_program(${name}_trs80 MEMORY 0x5200 ${the_END} STACK ${the_STACK}
              SOURCES ${trs80}/memory_${the_MEMORY}.s ${trs80}/start.s
                      ${trs80}/programs/${name}.c ${session}/games/${name}.c ${the_SOURCES}
              LIBRARIES ${name} machine trs80
              FILES ${images}/${name}.cmd ${images}/${name}.cas)
  add_dependencies(z80 z80_${name}_trs80)
endfunction()

# These two barely fit 16K. So SDCC takes its time over the host and the session, and compiles
# again those of the games' files that it then shrinks most.
function(trs80_tight_games)
  list(APPEND ZEDCADE_SDCC_FLAGS --opt-code-size --max-allocs-per-node 25000)
  z80_library(trs80 ${trs80}/delay.s ${trs80}/keyboard.c ${trs80}/pitch.c ${trs80}/screen.c
              ${trs80}/waits.c ${session}/session.c ${session}/cursor.c)
  set(games ${PROJECT_SOURCE_DIR}/src/games)
  trs80_game(tictactoe MEMORY 16k END 0x8000 STACK 384
             SOURCES ${games}/tictactoe/flow.c ${games}/tictactoe/rules.c)
  trs80_game(cube MEMORY borrowed END 0x8000 STACK 0
             SOURCES ${games}/cube/flow.c ${games}/cube/theory.c ${games}/cube/compact.c)
endfunction()
trs80_tight_games()

trs80_game(invaders MEMORY 16k END 0x8000 STACK 256 SOURCES ${trs80}/turns.c ${trs80}/work.c)

# The top 4K are left to the drivers that a DOS keeps there.
trs80_game(sargon MEMORY 48k END 0xF000 STACK 512)

# For tools/package.
z80_tool(cas2wav)
add_dependencies(z80 cas2wav)
