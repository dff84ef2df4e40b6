zedcade_library(game_sargon machine)
