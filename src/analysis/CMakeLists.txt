zedcade_library(analysis notation improved exact board chess_history)
