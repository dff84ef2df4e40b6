zedcade_test(uci_parse sargon_commands)
zedcade_test(library sargon_interface)

add_library(sargon_rig STATIC child.c client.c)
target_link_libraries(sargon_rig PUBLIC engine_fixture)
target_compile_definitions(sargon_rig PRIVATE SARGON_PROGRAM="$<TARGET_FILE:sargon>")
add_dependencies(sargon_rig sargon)

set(driven uci_answers uci_inputs uci_search analyse review_command counts explain short_memory
           outside_files)
foreach(name IN LISTS driven)
  zedcade_test(${name} sargon_rig)
endforeach()

set(here ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME xboard_match COMMAND ${here}/xboard_match.sh $<TARGET_FILE:sargon>)
add_test(NAME manual_clients COMMAND node ${here}/manual_clients.test.js $<TARGET_FILE:sargon>)
add_test(NAME installed_library COMMAND ${here}/installed_library.sh ${PROJECT_BINARY_DIR})
foreach(system windows arm64)
  add_test(NAME cross_${system}
           COMMAND ${here}/cross.sh ${system} ${PROJECT_BINARY_DIR}/cross-${system}
                   $<TARGET_FILE:uci_answers_test> $<TARGET_FILE:uci_inputs_test>)
endforeach()

set_tests_properties(${driven} xboard_match manual_clients installed_library cross_windows
                     cross_arm64 PROPERTIES LABELS system TIMEOUT 1800 SKIP_RETURN_CODE 77)
# A loss on time fails it, so nothing may take its cores.
set_tests_properties(xboard_match PROPERTIES RUN_SERIAL TRUE)

# The example is held to the project's warnings too.
add_library(library_example OBJECT ${PROJECT_SOURCE_DIR}/src/library/example/self_play.c)
target_include_directories(library_example PRIVATE ${PROJECT_SOURCE_DIR}/src/library)
