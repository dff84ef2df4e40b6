add_test(NAME art_tool COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/art_tool.sh $<TARGET_FILE:art_tool>)
set_tests_properties(art_tool PROPERTIES LABELS system)
