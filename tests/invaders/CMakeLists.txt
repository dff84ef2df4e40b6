zedcade_test(invaders invaders headless)
zedcade_test(arcade invaders)
target_sources(arcade_test PRIVATE bots.c)
