file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/history\\.c$")
add_library(game_sargon STATIC ${sources})
target_link_libraries(game_sargon PUBLIC chess_history machine)
