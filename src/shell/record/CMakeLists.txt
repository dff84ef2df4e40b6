zedcade_library(record notation exact improved cube_solver game_sargon tictactoe cube invaders)
