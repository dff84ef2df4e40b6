# The images on emulated machines. Build the target `z80` before running these tests.
find_library(Z80EX_LIBRARY z80ex REQUIRED)
find_file(OPENSE_ROM opense.rom PATHS /usr/share/spectrum-roms /usr/local/share/spectrum-roms
          REQUIRED)

file(GLOB rig CONFIGURE_DEPENDS rig/*.c)
add_library(z80_rig STATIC ${rig})
target_link_libraries(z80_rig PUBLIC z80_linked notation ${Z80EX_LIBRARY})
target_include_directories(z80_rig PUBLIC ..)
target_compile_definitions(z80_rig PUBLIC OPENSE_ROM="${OPENSE_ROM}"
                           Z80_IMAGES="${ZEDCADE_Z80_IMAGES}" Z80_LINKED="${ZEDCADE_Z80_LINKED}")

# z80_probe(NAME STACK LIBRARY...): programs/NAME.c, for rig/probe.h. Each gets less stack than
# its game has, by more than the flow and the interrupt take, so its many trials vouch for the game.
function(z80_probe name stack)
  z80_program(${name} MEMORY 0x0100 0xFC06 STACK ${stack} LIBRARIES ${ARGN}
              SOURCES ${PROJECT_SOURCE_DIR}/src/hosts/cpm/start.s programs/${name}.c
              FILES ${ZEDCADE_Z80_LINKED}/${name}.com)
  add_dependencies(z80 z80_${name})
endfunction()

function(z80_test name)
  zedcade_test(${name} z80_rig ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS system TIMEOUT 3600)
endfunction()

function(z80_script_test name)
  add_test(NAME ${name} COMMAND ${ARGN} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES LABELS system TIMEOUT 600)
endfunction()

z80_probe(search 256 sargon)
z80_probe(tictactoe_move 288 tictactoe machine)
z80_probe(cube_move 896 cube machine)
z80_probe(arcade_game 128 invaders machine)

z80_test(z80_search)
z80_test(z80_arcade invaders)
target_sources(z80_arcade_test PRIVATE ../invaders/bots.c)
z80_test(z80_opponents cube tictactoe)
z80_test(spectrum_host m)
target_compile_definitions(spectrum_host_test PRIVATE
                           LOADING_SCREEN="${ZEDCADE_GENERATED}/art/loading.scr")
foreach(name games steering)
  z80_test(spectrum_${name} tictactoe cube game_sargon headless)
  target_sources(spectrum_${name}_test PRIVATE lockstep.c steering.c chess_player.c)
endforeach()
z80_test(spectrum_invaders invaders headless)
target_sources(spectrum_invaders_test PRIVATE steering.c)
z80_test(spectrum_128 headless)
z80_test(cpm game_sargon headless)
target_sources(cpm_test PRIVATE chess_player.c)
find_library(VTERM_LIBRARY vterm REQUIRED)
add_library(cpm_terminal STATIC cpm_terminal.c)
target_link_libraries(cpm_terminal PUBLIC z80_rig machine test_support ${VTERM_LIBRARY})
z80_test(cpm_screen cpm_terminal tictactoe cube game_sargon headless)
target_sources(cpm_screen_test PRIVATE chess_player.c)
z80_test(cpm_invaders cpm_terminal invaders headless)
target_sources(cpm_invaders_test PRIVATE ../invaders/bots.c)
z80_test(cpm_files cpm_terminal game_sargon headless)
target_compile_definitions(cpm_files_test PRIVATE ZEDCADE="$<TARGET_FILE:zedcade>")
add_dependencies(cpm_files_test zedcade)

add_executable(invaders_screens invaders_screens.c)
target_link_libraries(invaders_screens PRIVATE invaders headless)

# Each TRS-80 program natively, for rig/trs80.js to compare with.
function(trs80_replay name)
  add_executable(trs80_replay_${name} trs80_replay.c ${trs80}/programs/${name}.c
                 ${session}/games/${name}.c)
  target_link_libraries(trs80_replay_${name} PRIVATE ${ARGN})
endfunction()
add_library(trs80_session OBJECT ${session}/session.c ${session}/cursor.c ${trs80}/screen.c)
trs80_replay(tictactoe trs80_session tictactoe)
trs80_replay(cube trs80_session cube)
trs80_replay(sargon trs80_session game_sargon)
trs80_replay(invaders invaders)
add_executable(arcade_keys arcade_keys.c ../invaders/bots.c)
target_link_libraries(arcade_keys PRIVATE invaders)
target_include_directories(arcade_keys PRIVATE ..)
foreach(name games host invaders tape)
  z80_script_test(trs80_${name} node trs80_${name}_test.js ${PROJECT_BINARY_DIR})
endforeach()

z80_script_test(compiler_checks bash compiler_test.sh ${PROJECT_SOURCE_DIR})
z80_script_test(z80_fit bash fit_test.sh ${PROJECT_SOURCE_DIR})

add_executable(spectrum_screens spectrum_screens.c)
target_link_libraries(spectrum_screens PRIVATE z80_rig)
z80_script_test(fuse bash fuse_test.sh ${ZEDCADE_Z80_IMAGES} ${OPENSE_ROM}
                $<TARGET_FILE:spectrum_screens>)
set_tests_properties(fuse PROPERTIES COST 25) # slow, so it should not start last

# The C that only SDCC builds goes through the native compiler too, for its warnings and the linter.
file(GLOB_RECURSE z80_only CONFIGURE_DEPENDS programs/*.c ${PROJECT_SOURCE_DIR}/src/hosts/cpm/*.c
     ${PROJECT_SOURCE_DIR}/src/hosts/spectrum/*.c ${PROJECT_SOURCE_DIR}/src/hosts/trs80/*.c
     ${PROJECT_SOURCE_DIR}/src/hosts/z80/*.c)
add_library(z80_only OBJECT ${z80_only})
add_dependencies(z80_only art)
