add_library(improved_rig STATIC rig.c)
target_link_libraries(improved_rig PUBLIC improved engine_fixture)

zedcade_test(improved_play improved_rig)
zedcade_test(improved_request improved_rig)
zedcade_test(improved_judgement improved_rig)
