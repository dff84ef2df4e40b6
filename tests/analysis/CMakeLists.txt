zedcade_test(time_plan analysis)
zedcade_test(search_service analysis engine_fixture)
zedcade_test(verdicts analysis engine_fixture)
