zedcade_test(invaders invaders headless)
