zedcade_library(tictactoe machine)
