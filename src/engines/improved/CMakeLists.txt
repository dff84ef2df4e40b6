zedcade_library(improved exact board)
