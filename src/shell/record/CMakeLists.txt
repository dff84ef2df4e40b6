zedcade_library(record notation analysis cube_solver game_sargon tictactoe cube invaders)
