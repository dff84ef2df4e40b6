zedcade_test(time_plan analysis)
zedcade_test(search_service analysis engine_fixture)
zedcade_test(review analysis engine_fixture)
