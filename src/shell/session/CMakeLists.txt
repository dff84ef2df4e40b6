zedcade_library(session record notation board game_sargon tictactoe cube invaders machine)
