zedcade_library(board)
