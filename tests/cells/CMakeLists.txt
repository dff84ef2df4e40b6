zedcade_test(cell_screen machine)
zedcade_test(cell_views tictactoe cube invaders headless)
