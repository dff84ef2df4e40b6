zedcade_library(exact board)
