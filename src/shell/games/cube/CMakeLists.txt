zedcade_shell_game(cube cube_solver)
