zedcade_test(tictactoe_play tictactoe)
zedcade_test(tictactoe_flow tictactoe headless)
