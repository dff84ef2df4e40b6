add_library(improved_rig STATIC rig.c)
target_link_libraries(improved_rig PUBLIC improved engine_fixture)

zedcade_test(improved_play improved_rig)
zedcade_test(improved_request improved_rig)
zedcade_test(improved_evaluation improved_rig)

add_test(NAME strength_commands
         COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/strength.test.js $<TARGET_FILE:sargon>)
set_tests_properties(strength_commands PROPERTIES LABELS system TIMEOUT 600)
add_test(NAME tuning_tools COMMAND node ${CMAKE_CURRENT_SOURCE_DIR}/tuning.test.js
                                   $<TARGET_FILE:self_play> $<TARGET_FILE:fit_weights>)
set_tests_properties(tuning_tools PROPERTIES LABELS system TIMEOUT 600)
