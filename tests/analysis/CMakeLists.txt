zedcade_test(time_plan analysis)
zedcade_test(search_service analysis engine_fixture)
zedcade_test(verdicts analysis engine_fixture)
zedcade_test(wdl analysis engine_fixture)

add_library(partner_rig STATIC rig.c)
target_link_libraries(partner_rig PUBLIC analysis engine_fixture m)

foreach(name rated_opponent openings rating draw_offer cause review)
  zedcade_test(${name} partner_rig)
endforeach()
zedcade_lengthy(rated_opponent)
