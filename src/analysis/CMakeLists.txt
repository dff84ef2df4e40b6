zedcade_library(analysis improved exact board chess_history)
